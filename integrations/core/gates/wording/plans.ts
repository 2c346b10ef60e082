import type { Remark } from './check-wording.ts';
import { english, GAP, japanese, OPENING } from './patterns.ts';

const BUILT =
  '(?:added|implemented|supported|introduced|addressed|specified|defined|decided|determined|revisited|replaced|removed|deprecated|migrated|extended|documented|built|shipped|delivered|rolled out|phased out|dropped|covered|handled)';
const MONTH = '(?:January|February|March|April|May|June|July|August|September|October|November|December)';
const DAY = String.raw`(?:20\d\d[-/]\d\d?(?:[-/]\d\d?)?|(?:\d\d? )?${MONTH}(?: \d\d?,?)? 20\d\d|(?:Q[1-4]|H[12]|early|mid|late)[\s-]20\d\d)`;

export const plan: Remark = {
  code: 'spec-plan',
  fault: 'tells of a plan, not of what holds',
  hint: 'State what holds now. Put plans and open questions in a decision record or the tracker.',
  error: [
    english([`(?:TODO|FIXME|TBD)(?=\\s?[:：(])`, `${OPENING}(?:TBD|FIXME)`, `(?:is|are|remains|still) TBD`], 'g'),
    english([
      `we (?:(?:also |still |currently )?(?:plan|intend|hope|aim|expect) to|are (?:planning|going) to|will|may later|might)|we['’]ll`,
      `in (?:a|the|some) (?:future|later|upcoming|next|subsequent) (?:release|sprint|milestone)`,
      `(?:will|to) be ${BUILT}${GAP} (?:in (?:the )?future|in a (?:future|later) \\w+|in (?:phase |v|version |sprint |Q)\\d+|next (?:quarter|year|sprint))`,
      `(?:is|are|has|have) not (?:yet (?:been )?implemented|(?:been )?implemented yet)`,
      `(?:is|are) (?:planned|slated) for|on (?:the|our) roadmap`,
      `${OPENING}(?:in (?:the )?future|going forward)(?=,)`,
    ]),
    japanese([
      '(?:対応|実装|追加|導入|移行|廃止|サポート|提供|検討|拡張|変更|リリース)(?:する|される|を|の)?予定(?:である|です|だ|[。）)]|$)',
      '(?:将来的に|将来は|今後|いずれは|ゆくゆくは)[^。]{0,60}?(?:予定|検討(?:する|します|している)|したい|していく|計画)',
      '(?:次期|次の|次回の?|将来の|今後の)(?:リリース|スプリント|フェーズ)(?:で|にて|以降)',
    ]),
  ],
  warning: [
    english(['TODO|FIXME|TBD|TBC|TBA|WIP'], 'g'),
    english([
      `will (?:eventually|soon|later|be ${BUILT})|(?:may|might|could) be ${BUILT} (?:later|in)`,
      `(?:future|upcoming|later) (?:releases?|versions?|work|iterations?|phases?|enhancements?|plans?|improvements?|milestones?)`,
      `in (?:the )?(?:near )?future(?= (?:we|the|this|it)|,)|at some point|some ?day|down the (?:road|line)|(?:in the )?long[\\s-]term(?=,)|in due course|at a later (?:date|stage)`,
      `coming soon|to be (?:determined|decided|defined|confirmed|done|written|specified|announced)|yet to be|not yet (?:supported|available|decided|defined|specified)`,
      `(?:the |our )plan is|(?:is|are) (?:planned|postponed)|planned (?:for|to)|plans to|roadmap|next steps?(?=:| is to| will)|open questions?`,
      `(?:deferred|postponed|scheduled|targeted|left|out of scope) (?:to|for|until) (?:phase|v\\d|version|Q[1-4]|later|a later|the next (?:release|version))\\w*`,
      `(?:we|someone) (?:still )?(?:need|needs|should|want|would like|have) to|we should|post-(?:MVP|launch|GA)|phase \\d+ (?:will|adds)|revisit(?:ed)?`,
      `(?:once|after|until) the (?:[\\w-]+ ){1,3}(?:ships|lands|is (?:ready|rolled out|launched))`,
    ]),
    japanese([
      '将来|今後|ゆくゆく|いずれは|追って|後日|近日|次期|ロードマップ|先送り|持ち越|後回し',
      '予定(?:である|です|だ|[。）)]|$)|見込み(?:である|です|だ|[。）)]|$)|つもり|(?:し|き|え)たい(?:。|と考え)',
      '未実装|未定(?!義)|未対応|未着手|要検討|要確認|検討課題|(?:別途|改めて|後で)(?:検討|定め|決め|対応|追記)|を検討(?:する|して)',
      '(?:フェーズ|Phase)\\s?\\d+\\s?(?:で|以降|にて)',
    ]),
  ],
};

export const dateBound: Remark = {
  code: 'spec-date-bound',
  fault: 'ties the text to the time when it was written',
  hint: 'Say it so that it stays true, or move it to a decision record.',
  error: [
    english([
      `(?:at|as of) (?:the time of |this )(?:this )?writing|for the time being|for now(?=[,.;)]|\\s*$| (?:the|we|only|it))`,
      `${OPENING}as of (?:${DAY}|20\\d\\d|today|now)`,
      `(?:in|for|during|by|until|since|from) (?:sprint #?\\d+|this sprint|(?:the )?(?:next|last) sprint)`,
    ]),
    japanese([
      '執筆時点|今のところ|いまのところ|当面(?:の間)?は|(?:今|来|前|次)スプリント',
      '20\\d\\d\\s?年\\s?\\d\\d?\\s?月(?:\\s?\\d\\d?\\s?日)?\\s?(?:現在|時点で)',
    ]),
  ],
  warning: [
    english([
      `${OPENING}(?:currently|presently|today|nowadays|recently|right now|temporarily)(?=,| (?:the|we|only|it|there))`,
      `currently (?:only|supports?|uses?|does|do|has|have|lacks?|limited|not|no)|(?:at|for) (?:the moment(?! (?:of|when|the|it|an?|that)\\b)|present|this (?:time|stage))`,
      `for now|so far|these days|in the meantime|until further notice|stop-?gap|(?:temporary|interim) (?:workaround|measure|solution|fix|hack)`,
      `(?:as of|since|until|by|in|on|from|starting|before|after|effective) (?:the end of )?(?:${DAY}|Q[1-4]|20[2-3]\\d(?![\\s-]*\\w))`,
      `(?:this|last|next) (?:week|month|quarter|year|sprint|Monday|Tuesday|Wednesday|Thursday|Friday|spring|summer|autumn|winter)|yesterday|sprint #?\\d+`,
      `(?:days|weeks|months|years) ago(?=[,.])|the current (?:sprint|implementation|release)|by (?:the )?end of (?:the )?(?:year|quarter|${MONTH})`,
    ]),
    japanese([
      '現時点|現状(?:では|は|、)|現在(?:は|のところ|、)|当面|暫定|とりあえず|ひとまず|一旦は?|差し当たり|最近|先日|昨日|今回',
      '先週|今週|来週|先月|来月|昨年|去年|今年|来年|今期|来期|(?:スプリント|Sprint)\\s?\\d+',
      '20\\d\\d\\s?年(?:度|\\s?\\d\\d?\\s?月(?:\\s?\\d\\d?\\s?日|末)?)?\\s?(?:に|まで|から|以降|より|の|中)|20\\d\\d[-/]\\d\\d?[-/]\\d\\d?\\s?(?:に|まで|から|以降|時点)',
    ]),
  ],
};
