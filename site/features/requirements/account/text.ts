import type { Table } from '../../../i18n/table.ts';

export const text: Table = {
  'skill or agent instructions': {
    ja: 'スキル・エージェントへの指示',
    zh: '技能或智能体指令',
    ru: 'навык или инструкции агенту',
  },
  template: { ja: 'テンプレート', zh: '模板', ru: 'шаблон' },
  licence: { ja: 'ライセンス', zh: '许可证', ru: 'лицензия' },
  housekeeping: { ja: '運営文書', zh: '项目事务文档', ru: 'служебный документ' },
  blog: { ja: 'ブログ', zh: '博客', ru: 'блог' },
  'proposed change': { ja: '変更の提案', zh: '变更提案', ru: 'предлагаемое изменение' },
  'outside specs.paths': { ja: 'specs.paths の外', zh: 'specs.paths 之外', ru: 'вне specs.paths' },
  code: { ja: 'コード', zh: '代码', ru: 'код' },
  comment: { ja: 'コメント', zh: '注释', ru: 'комментарий' },
  'front matter': { ja: 'フロントマター', zh: '前置元数据', ru: 'метаданные' },
  markup: { ja: 'マークアップ', zh: '标记', ru: 'разметка' },
  heading: { ja: '見出し', zh: '标题', ru: 'заголовок' },
  quotation: { ja: '引用', zh: '引文', ru: 'цитата' },
  'deleted text': { ja: '削除された文', zh: '已删除的文本', ru: 'удалённый текст' },
  'informative text': { ja: '参考情報', zh: '资料性内容', ru: 'справочный текст' },
  'adopting sentence': { ja: 'キーワードを定義する文', zh: '定义关键词的句子', ru: 'определение ключевых слов' },
  'outside a requirement': { ja: '要件の外', zh: '需求之外', ru: 'вне требования' },
  'ordinary word': { ja: '通常の語', zh: '普通用词', ru: 'обычное слово' },
  'Key words: {found} found, {read} read.': {
    ja: 'キーワード: {found} 件中 {read} 件を読み取り。',
    zh: '关键词：找到 {found} 个，读取 {read} 个。',
    ru: 'Ключевые слова: найдено {found}, прочитано {read}.',
  },
  'Set aside': { ja: '対象外', zh: '未计入', ru: 'Не учтено' },
};
