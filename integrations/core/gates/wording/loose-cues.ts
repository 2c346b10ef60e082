import { english, japanese, OPENING } from './patterns.ts';

// These words are too common in requirements to mean anything there. They count only in a sentence that sets no rule.

const MONTH = '(?:January|February|March|April|June|July|August|September|October|November|December)';

export const HISTORY_CUES = [
  english([
    '(?:previously|originally|initially|earlier)(?! \\w+(?:ed|en|nt)\\b| than)|back when|at the time(?! of)|in the past(?! \\d)',
    'the (?:old|legacy|former|original|earlier) (?!value|password|name|file|one|order|payment|request|message)\\w+',
    "recent (?:changes?|updates?|releases?|work)|(?:has|have|had)(?: not|n['’]t)? (?:been|changed|moved|grown|become|gone)",
    `${OPENING}(?:re|de|un)?\\w+ed (?:this|the|that|an?|our|it|per|after|following|back)`,
    '(?:this|it|they|that|team|product|legal) (?:\\w{2,}ed|found|made|got|broke|gave|led|grew|began)|now(?! and)',
    '(?:grew|rose|fell|shrank|began|broke|brought|chose|got|gave|saw|said|told)|since (?:then|launch|the)',
  ]),
  japanese([
    '以前|過去に(?:は|あった)|かねて|昔|元の仕様|改定|改修|刷新|リニューアル|(?:廃止|撤廃|変更)(?:済|と(?:なり|なっ))|(?:変わ|なくな)って',
  ]),
];

export const WORK_CUES = [
  english([
    `${OPENING}(?:still|need to|needs to|remember to|ask|double-check|waiting|blocked|status: \\w+ \\w+)`,
    '(?:sign(?:ed)?[\\s-]off|review (?:comments|feedback)|halfway|kick-?off|retro|spike|prototype|proof of concept|PoC|Jira|Slack thread|QA)',
    '(?:on|last|by|since) (?:Mon|Tues|Wednes|Thurs|Fri)day|this (?:morning|afternoon)|(?:to|will) (?:confirm|follow up|look into)',
  ]),
  japanese([
    '(?:問い?合わ?せ|依頼|相談|協議|交渉|審議|準備|作成|設計|テスト|検証|レビュー|見直し|策定)中(?![のにはでもへをと])|待ち(?=[。）)]|$)|これから(?:。|$)',
    '指摘|(?:部|課|担当者?|ベンダー?|先方)(?:に|と|へ)(?:確認|相談|調整|合意)|着手|工数|申し送り|宿題|メモ[:：]',
  ]),
];

export const PLAN_CUES = [
  english([
    "will|won['’]t|yet|later(?! than)|upcoming|forthcoming|(?:the|a) future(?! date| time)|hopefully|ideally|probably|maybe|perhaps",
    'on hold|parked|postponed|descoped|punted|sunset|phased? out|at some (?:stage|point)|one day|would be (?:good|nice|great)|time permit(?:s|ting)',
    'pilot|beta|roll-?out|rolled out|launch(?:es)?(?=[,.])|cut-?over|milestone|phase (?:\\d|one|two)|behind a (?:feature )?flag|(?:goes|go|is) live',
    '(?:in|from|for|until|by|with) v?\\d+\\.\\d+(?=[,.;]|\\s(?:and|the|it|we|onwards?)\\b)|the new (?:\\w+ )?(?:service|system|API|platform|design|flow|version)',
    'this (?:section|paragraph|page|document|spec) (?:needs|is (?:incomplete|a stub|out of date|outdated|a draft))|unfinished|unclear|open (?:issue|point)|remains? to be',
  ]),
  japanese([
    '予定(?![日時表をがはの])|近いうち|そのうち|おいおい|後ほど|のちほど|中長期|長期的|順次|段階的に|時期(?:を見て|は)|次回以降|課題(?:と|で|。)|余力|構想',
    'フェーズ\\s?\\d|リリース(?:から|で|時点|後|前|予定)|ローンチ|試験(?:運用|導入)|ベータ版|β版|スコープ(?:外|と)|(?:固ま|決ま|整)(?:ったら|り次第|い次第|るまで|うまで)|(?:本節|本章|本書|ここ)[^。]{0,20}(?:更新|追記|記載予定)|だろう|かもしれない',
  ]),
];

export const DATE_CUES = [
  english([
    `(?:in|on|from|since|until|by|before|after|of) (?:\\d\\d? )?${MONTH}|(?:in|from|since|until|by|for) (?:FY\\s?)?20[1-3]\\d|Q[1-4]`,
    'currently(?! \\w+(?:ed|ing)\\b)|at this point|as it stands|as things stand|to date|lately|meanwhile|interim|short[\\s-]term|tomorrow|ago',
  ]),
  japanese([
    '(?<![毎\\d])\\d\\d?\\s?月(?:末|[上中下]旬)?(?:の|から|以降|まで|に|より)|20\\d\\d\\s?年|現在[はも、]|現行|現状|いまは|今後|本日|明日|当初|一時的に',
  ]),
];

export const PLATFORM_CUES = [
  english(
    [
      // A name spelt as in source code, given as the means.
      '(?:by|with|from|using|uses|via|through|calls?|on|in) (?:the |an? )?(?!(?:iP|iOS|macOS|GitHub|JavaScript|PayPal))(?:[a-z]+_[a-z_]+|[A-Za-z][a-z]+[A-Z][a-z]\\w*)',
      '(?:an?|in|with) Go|CDN|ORM|SQL|DOM|CSS|VM|VPC|NFS|(?:us|eu|ap)-[a-z]+-\\d',
    ],
    'g',
  ),
  english([
    '(?:background|worker|main|separate) (?:thread|process|goroutine)|(?:to|on|from) disk|in[\\s-]memory|ring buffer|connection pool|semaphore|regex',
    'middleware|microservices?|monolith|daemon|pods?|read replicas?|shards?|materiali[sz]ed view|(?:database|DB) \\w+|hooks? (?:in|called)|env(?:ironment)? var(?:iable)?s?',
    '(?:library|framework|npm package|codebase|source file|base image|container image|virtual machine)|built (?:on|with|using)|(?:the|a) [\\w.-]+ (?:script|module|class|function|package)',
  ]),
  japanese([
    '(?<![\\w-])(?:[a-z][\\w:.-]{1,40}|[A-Z][a-z][\\w.]{0,40})\\s?(?:を(?:使|用い|利用|採用|実行|呼|叩)|で(?:書|実装|投入|行|処理|作|生成|起動|送|検証|変換)|経由)',
    'スレッド|ミドルウェア|ライブラリ|フレームワーク|メモリ上|インスタンス|バケット|レプリカ|環境変数|スクリプト|(?:DB|データベース)\\s?(?:の|に)|カラム|SQL|正規表現で',
  ]),
];

export const RATIONALE_CUES = [
  english([
    'since (?:the|an?|it|they|this|there|most|many|some|no|we|\\w+s)|hence|thus|therefore|consequently|owing to|due to|thanks to|given (?:that|the|how)|after all|as a result',
    'rather than(?<=(?:^|[.!?]\\s)rather than)|instead of(?<=(?:^|[.!?]\\s)instead of)|although|even though|albeit|in practice|in theory|arguably|turn(?:s|ed) out',
    'better|worse|faster|slower|cheap(?:er|ly)?|simple[rs]t?|easi(?:er|est)|cleaner|expensive|costly|risky|fragile|brittle|confusing|annoying|frustrat\\w+|tedious|rare(?:ly)?|tends? to|unlikely',
    'intentional(?:ly)?|deliberate(?:ly)?|on purpose|by design|we|our|(?:was|were) (?:evaluated|considered|compared|tried|chosen|preferred|rejected)|alternatives?|reasons?(?= (?:is|are|for|why|to))',
    '(?:which|this|that|it) (?:saves|helps|lets|means|makes|keeps|gives|prevents|protects|improves|ensures)|to (?:prevent|discourage|encourage|improve|reduce|save|protect|keep)|most (?:users|customers|people|teams)',
  ]),
  japanese([
    'よって[、，]?(?<!によって[、，]?)|したがって|従って[、，]|そのため|このため|それゆえ|ゆえに?[、，]|だから|なので|ために?[、，]|あえて|敢えて|わざと|意図的',
    'ことで[、，]?[^。]{0,40}(?:減ら|防[げぐ]|高め|抑え|避け|でき|なる|られる|図る)|と考え|と判断|を選(?:んだ|びました)|を採用|を踏まえ|を鑑み|に配慮|てしまう|かねない|がちで',
    '手間|煩雑|簡単|容易|シンプル|複雑に|わかりやす|分かりやす|使いやす|使い勝手|保守性|拡張性|費用対効果|十分(?:で|だ)|現実的|得策|無難|よりも|ではなく[^。]{1,30}(?:にした|とした)',
  ]),
];
