import { english, japanese, OPENING } from './patterns.ts';

// These words are too common in requirements to mean anything there. They count only in a sentence that sets no rule.

const MONTH = '(?:January|February|March|April|June|July|August|September|October|November|December)';

export const HISTORY_CUES = [
  english([
    '(?:previously|originally|initially|earlier)(?! \\w+(?:ed|en|nt)\\b| than)|back when|at the time(?! of)|in the past(?! \\d)',
    'the (?:old|legacy|former|original|earlier) (?!value|password|name|file|one|order|payment|request|message)\\w+',
    "recent (?:changes?|updates?|releases?|work)|(?:has|have|had)(?: not|n['’]t)? (?:been|\\w+ed(?= (?:to|from|up|in|the|an?)\\b)|grown|become|gone)|(?:has|have)(?: not|n['’]t) \\w+",
    `${OPENING}(?:re|de|un)?\\w+ed (?:this|the|that|an?|our|it|per|after|following|back)`,
    '(?:this|it|they|that|team|product|legal) (?:\\w{2,}ed|found|made|got|broke|gave|led|grew|began)|now(?! and)',
    '(?:grew|rose|fell|shrank|began|broke|brought|got|gave|saw|said|told)|since (?:then|launch|the)',
    `${OPENING}(?:before|prior to|after|following|during|under) the (?:[\\w-]+ ){0,3}[\\w-]+,(?=[^.]{0,60}\\b(?:\\w+ed|kept|ran|held|sent|could|used)(?<!\\b(?:is|are|be) \\w+) (?:an?|the|their|its|no|to|only))`,
    "discontinued|obsolete|defunct|retired|superseded|grandfathered|inherited from|(?:dates?|dating) (?:back|from)|(?:the|early) days of|predates?|successor to|instead of \\w+ing as|could(?:n['’]t| not be)?",
    'still(?! valid| open| active)|already (?:ships|exists in)|now\\b|merger|acquisition|rebrand(?:ing)?|redesign|rewrite|rebuild(?=[,.])|(?:started|began) (?:out|as|life)|evolved|used to(?<=(?:^|\\.\\s)(?:\\w+\\s){1,2}used\\sto) \\w+(?![^.]*\\b(?:is|are)\\b)|(?:users|customers|people) (?:found|asked|complained|reported|wanted)|overhaul|revamp|re-?org|incident|outage|hotfix|regression|bug ?fix',
    'v\\d+(?:\\.\\d+)*(?![\\w/])|(?:version|release|rev(?:ision)?\\.?) \\d+|(?:this|the (?:last|latest|first|second|current)) (?:version|release)',
  ]),
  japanese([
    '以前|過去に(?:は|あった)|かねて|昔|元の仕様|改定|改修|刷新|リニューアル|(?:廃止|撤廃|変更)(?:済|と(?:なり|なっ))|(?:変わ|なくな)って',
    '(?:[Vv](?:er)?\\.?|バージョン)\\s?\\d|第\\s?\\d+\\s?版|(?:引き[上下]げ|変更|廃止|追加|改め|緩和|統合)(?:られ|され|し)?てい|当時|前回|過去の(?:仕様|版|実装)|新たに|新しく|新(?:仕様|方式|システム|画面)',
  ]),
];

export const WORK_CUES = [
  english([
    `${OPENING}(?:still|need to|needs to|remember to|ask|double-check|waiting|blocked|status: \\w+ \\w+)`,
    '(?:sign(?:ed)?[\\s-]off|review (?:comments|feedback)|halfway|kick-?off|retro|spike|prototype|proof of concept|PoC|Jira|Slack thread|QA)',
    '(?:on|last|by|since) (?:Mon|Tues|Wednes|Thurs|Fri)day|this (?:morning|afternoon)|(?:to|will) (?:confirm|follow up|look into)',
    '(?:the|our) [\\w-]+ team|(?:dev|eng(?:ineering)?|stakeholders?|vendor|contractor|PM|legal) (?:is|has|have|wants?|says?|asked|will)|I|we',
    'not (?:started|done|built|finished|ready|sure)|(?:is|are) (?:(?:now|almost|nearly|mostly|all) )?(?:done|finished|merged|deployed|in (?:review|progress|development|testing|flight))(?=[,.;]| and| but)|in the (?:works|pipeline)',
    '(?:under|needs?|needs more|pending|requires further) (?:review|discussion|consideration|investigation|thought|work|clarification)|being (?:\\w+ed|built)(?=[,.])|to[\\s-]do|backlog|ETA|deadline for|(?:in|at|after|from) (?:the|a|our) (?:\\w+ )?(?:meeting|workshop|demo)',
  ]),
  japanese([
    '(?:問い?合わ?せ|依頼|相談|協議|交渉|審議|準備|作成|設計|テスト|検証|レビュー|見直し|策定)中(?![のにはでもへをと])|待ち(?=[。）)]|$)|これから(?:。|$)',
    '指摘|(?:部|課|担当者?|ベンダー?|先方)(?:に|と|へ)(?:確認|相談|調整|合意)|着手|工数|申し送り|宿題|メモ[:：]',
    '書きかけ|下書き段階|たたき台|ドラフト|バックログ|進捗|\\d\\s?割(?:ほど|程度|方)|済み?(?=[。）)]|$)|完了(?=[。）)])|先方|(?:結合|単体|総合|受入)テスト|途中(?:である|です|。)|レビュー(?:で|の結果|後|時)|打ち?合わ?せ|議事|氏(?:が|に|と)|要(?:相談|調整|議論|調査|対応)',
    'ているところ|(?:調整|相談|協議|交渉|準備)して|デザイナー|エンジニア|開発(?:側|者が)',
  ]),
];

export const PLAN_CUES = [
  english([
    "will|won['’]t|yet|later(?! than)|upcoming|forthcoming|(?:the|a) future(?! date| time)|hopefully|ideally|probably|maybe|perhaps",
    'on hold|parked|postponed|descoped|punted|sunset|phased? out|at some (?:stage|point)|one day|would be (?:good|nice|great)|time permit(?:s|ting)',
    'pilot|beta|roll-?out|rolled out|launch(?:es)?(?=[,.])|cut-?over|milestone|phase (?:\\d|one|two)|behind a (?:feature )?flag|(?:goes|go|is) live',
    '(?:in|from|for|until|by|with) v?\\d+\\.\\d+(?=[,.;]|\\s(?:and|the|it|we|onwards?)\\b)|the new (?:\\w+ )?(?:service|system|API|platform|design|flow|version)',
    'this (?:section|paragraph|page|document|spec) (?:needs|is (?:incomplete|a stub|out of date|outdated|a draft))|unfinished|unclear|open (?:issue|point)|remains? to be',
    '(?:once|until|till|pending) (?:[\\w.-]+ ){1,5}(?:is|are|has|have) (?:out|over|done|ready|complete|finished|in place|available|released|resolved|settled|signed|arrived|landed)',
    '(?:can|could|should) be (?:lifted|removed|revisited|dropped|relaxed|reconsidered)|next up|up next|on the (?:horizon|radar|way)|wish ?list|placeholder (?:text|copy)|to be (?:replaced|added|revised|filled in|reviewed|finali[sz]ed|agreed)|(?:code|release|holiday) freeze|a (?:separate|follow-on) (?:project|effort|ticket)|candidate for|tentative(?:ly)?|propos(?:ed|al)|planning|intends? to|aims? to|hop(?:es?|ing) to|(?:to|will) come|follow-?up|out of scope for',
  ]),
  japanese([
    '予定(?![日時表をがはの])|近いうち|そのうち|おいおい|後ほど|のちほど|中長期|長期的|順次|段階的に|時期(?:を見て|は)|次回以降|課題(?:と|で|。)|余力|構想',
    'フェーズ\\s?\\d|リリース(?:から|で|時点|後|前|予定)|ローンチ|試験(?:運用|導入)|ベータ版|β版|スコープ(?:外|と)|(?:固ま|決ま|整)(?:ったら|り次第|い次第|るまで|うまで)|(?:本節|本章|本書|ここ)[^。]{0,20}(?:更新|追記|記載予定)|だろう|かもしれない',
    '次第[、，]?[^。]{0,20}(?:追記|更新|反映|対応|着手)|追記|検討|見直[しす]|未(?:作成|記載|整備|確認|検証|完成)|まだ|もうすぐ|まもなく|間もなく|次(?:版|回|期)|目標|視野に|想定して|(?:し|き|り|え)たい|(?:移行|切り?替え?)(?:後|期間|が(?:終|完了))',
    '別途|詰める|段階で(?:考え|決め|判断)|(?:考える|決める|判断する)(?=。|$)|優先度を|可能性がある|見通し|めど|目処|目途',
  ]),
];

export const DATE_CUES = [
  english([
    `(?:in|on|from|since|until|by|before|after|of) (?:\\d\\d? |(?:mid|early|late)[\\s-])?${MONTH}|(?:in|from|since|until|by|for) (?:FY\\s?)?20[1-3]\\d|Q[1-4]`,
    'currently(?! \\w+(?:ed|ing)\\b)|at this point|as it stands|as things stand|to date|lately|meanwhile|interim|short[\\s-]term|tomorrow|ago',
    'today|this (?:season|time round)|(?:end|start|half|rest) of (?:the|this|next) year|(?:for|over) the (?:next|coming) (?:few|couple of) \\w+|coming (?:weeks|months)|transition(?:al)? period|temporar(?:y|ily)(?! \\w+)|new(?:ly)? in',
  ]),
  japanese([
    '(?<![毎\\d])\\d\\d?\\s?月(?:末|[上中下]旬)?(?:の|から|以降|まで|に|より)|20\\d\\d\\s?年|現在[はも、]|現行|現状|いまは|今後|本日|明日|当初|一時的に',
  ]),
];

const PROPER_NAME = `(?!${MONTH}|May|\\w+day|English|Japanese|Markdown|Unicode|OAuth|PayPal|Section|Table|Figure|Appendix)[A-Z][a-z]\\w+`;

export const PLATFORM_CUES = [
  english(
    [
      // A name spelt as in source code, given as the means.
      '(?:by|with|from|using|uses|via|through|calls?|on|in) (?:the |an? )?(?!(?:iP|iOS|macOS|GitHub|JavaScript|PayPal))(?:[a-z]+_[a-z_]+|[A-Za-z][a-z]+[A-Z][a-z]\\w*)',
      '[A-Z][a-z]+[A-Z]\\w+ (?:interface|class|pool|module|object|struct|method|type|library|instance|client)|lib[a-z]{2,12}(?<!librar(?:y|ies|ian)|libert(?:y|ies)|liberal)|JDBC|ODBC|[A-Z]{2,}_[A-Z_]+ (?:variable|flag|setting)|(?:an?|in|with) Go|CDN|ORM|SQL|VM|VPC|NFS|(?:us|eu|ap)-[a-z]+-\\d',
      // A proper name within a sentence, given as the means or as a kind of part.
      `(?:by|with|using|uses|via|through|on|in) (?:an? |headless |managed )?${PROPER_NAME}(?= [a-z]|[,.]| [A-Z])`,
      `an? ${PROPER_NAME} (?:[A-Z]\\w+ )?(?:job|task|model|app|service|server|plugin|hook|component|function|worker|client|stream|table|index|script|template|schema|cache|store|database|pipeline|interceptor)`,
      'SELECT|INSERT INTO|UPSERT|JOIN|GROUP BY|ON (?:CONFLICT|DELETE)|FOR UPDATE|[a-z]+[._][a-z]+_[a-z_]+|[a-z]+_[a-z_]+\\.[a-z_]+',
    ],
    'g',
  ),
  english([
    '(?:background|worker|main|separate) (?:thread|process|goroutine)|(?:to|on|from) disk|in[\\s-]memory|ring buffer|connection pool|semaphore|regex',
    'middleware|microservices?|monolith|daemon|pods?|read replicas?|shards?|materiali[sz]ed view|(?:database|DB) \\w+|hooks? (?:in|called)|env(?:ironment)? var(?:iable)?s?',
    '(?:an? \\w+ (?:library|framework)|npm package|codebase|source file|base image|container image|virtual machine)|built (?:on|with|using)|(?:the|a) [\\w.-]+ (?:script|module|class|function|package)',
    `${OPENING}(?:run|execute|install) (?!the|an?|it|this|each|all)[\\w./-]+ [\\w:./-]+`,
    'interceptor|decorator|annotation|serializer|resolver|reducer|callback|coroutine|promise|event loop|hash (?:table|set)|bloom filter|LRU|garbage collect\\w+|binary search|recursi\\w+|transaction block|row[\\s-]level lock|advisory lock|outbox|object stor\\w+|message (?:broker|bus)|(?:in|on|to) an? (?:cluster|container|bucket)|serverless|compiled?|deployed (?:to|on|as)|hosted (?:on|in)|symlink|filesystem|kernel',
  ]),
  japanese([
    '(?<![\\w-])(?:[a-z][\\w:.-]{1,40}|[A-Z][a-z][\\w.]{0,40})\\s?(?:を(?:使|用い|利用|採用|実行|呼|叩)|で(?:書|実装|投入|行|処理|作|生成|起動|送|検証|変換)|経由)',
    'スレッド|ミドルウェア|ライブラリ|フレームワーク|メモリ上|インスタンス|バケット|レプリカ|環境変数|スクリプト|(?:DB|データベース)\\s?(?:の|に)|カラム|SQL|正規表現で',
    '[a-z][\\w.]{2,40}\\s?(?:ブロック|列|文|句)[でにを]|テーブル|クラス|メソッド|モジュール|コマンド|コンポーネント|ワーカー|デーモン|クラスタ|トランザクション|ディレクトリ|デプロイ|ビルド|コンパイル|ハッシュマップ|配列|実装(?:する|は|には)',
    '\\.env(?![a-z])|[A-Z]{2,}_[A-Z_]+\\s?(?:で|に|を)(?:切|設定|指定)',
  ]),
];

export const RATIONALE_CUES = [
  english([
    'since (?:the|an?|it|they|this|there|most|many|some|no|we|\\w+s|\\w+ing)|(?:only|main|real|whole) (?:reason|point)|(?:long|short|small|large|fast|simple|strong) enough|(?:wins|loses|won|lost) on|option [A-C1-3](?=[,:])|insists?|wasteful|hence|thus|therefore|consequently|owing to|due to|thanks to|given (?:that|the|how)|after all|as a result',
    'rather than(?<=(?:^|[.!?]\\s)rather than)|instead of(?<=(?:^|[.!?]\\s)instead of)|although|even though|albeit|in practice|in theory|arguably|turn(?:s|ed) out',
    'better|worse|faster|slower|cheap(?:er|ly)?|simple[rs]t?|easi(?:er|est)|cleaner|expensive|costly|risky|fragile|brittle|confusing|annoying|frustrat\\w+|tedious|rare(?:ly)?|tends? to|unlikely',
    'intentional(?:ly)?|deliberate(?:ly)?|on purpose|by design|we|our|(?:was|were) (?:evaluated|considered|compared|tried|chosen|preferred|rejected)|alternatives?|reasons?(?= (?:is|are|for|why|to))',
    '(?:which|this|that|it) (?:saves|helps|lets|means|makes|keeps|gives|prevents|protects|improves|ensures)|to (?:prevent|discourage|encourage|improve|reduce|save|protect|keep)|most (?:users|customers|people|teams)',
    '(?:en|dis)courages?|trades?|in preference to|preferable|preferred (?:to|over)|mirrors|familiar|industry|best practice|convention(?:al)? (?:in|among)|competitors?|(?:users|people|customers) (?:already|often|usually|expect|prefer|tend|find|dislike|hate|want|forget|complain)',
    'justif(?:y|ies|ied)|benefits?|gains?|savings?|overhead|complexity|simplicity|friction|pain|hassle|acceptable|negligible|unnecessary|needless|pointless|not (?:needed|necessary)|too (?:slow|many|much|long|short|hard|heavy)|otherwise \\w+ (?:could|might)|risks? (?:of|that)|(?:in exchange|in return) for',
    `${OPENING}\\w+ing [^.,]{1,60} (?:avoids|prevents|reduces|saves|keeps|makes|lets|helps|means|ensures|improves|costs|adds|allows)`,
    '(?<=,\\s)(?:so|as|for) (?!soon|long|well|of|in|an? |shown|defined|described|listed|example|each|instance)\\w+|so (?:users|people|the|it|they|no|nobody)|chosen|choice|decided|the point is|why',
  ]),
  japanese([
    'よって[、，]?(?<!によって[、，]?)|したがって|従って[、，]|そのため|このため|それゆえ|ゆえに?[、，]|だから|なので|ために?[、，]|あえて|敢えて|わざと|意図的',
    'ことで[、，]?[^。]{0,40}(?:減ら|防[げぐ]|高め|抑え|避け|でき|なる|られる|図る)|と考え|と判断|を選(?:んだ|びました)|を採用(?:する|し)|を踏まえ|を鑑み|に配慮|てしまう|かねない|がちで',
    '手間|煩雑|簡単|容易|シンプル|複雑に|わかりやす|分かりやす|使いやす|使い勝手|保守性|拡張性|費用対効果|十分(?:で|だ)|現実的|得策|無難|よりも|ではなく[^。]{1,30}(?:にした|とした)',
    '(?:すれ|けれ|であれ|おけ)ば[^。]{0,40}(?:なる|減|できる|済む|よい)|反面|一方で|代わりに|代償|他社|競合|業界|一般的|慣れ|馴染|なじみ|がち|にくい|づらい|やすい|すぎる|過ぎる|(?:速|遅|重|軽|安|楽|高|低)く(?:なる|なり)|につながる|効果|利便性|安全性|効率|コスト|負担|リスク|混乱|ほとんど|大半|多くの|要望|理由(?!を)|からである|べきではない',
    'ので(?![はすあ])|事情|そこで|無駄|かさむ|採用しない|(?:多い|少ない|高い|低い|難しい)(?:から|し[、，]|が[、，]|。)|を(?:避け|防[ぐぎ]|抑止)|おそれ|恐れ',
  ]),
];
