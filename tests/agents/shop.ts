const spec = (title, body, frontMatter = '') => `${frontMatter && `---\n${frontMatter}\n---\n`}# ${title}\n\n${body}\n`;

/** A small project with something for every tool. */
export const SHOP = {
  'folio.config.yaml':
    'evidence:\n  source: [src]\nmarkdown:\n  remark_plugins: [./plugin.mjs]\nskill_rules:\n  handlers:\n    V-3: ./plugin.mjs\n',
  'plugin.mjs':
    'import fs from "node:fs"; fs.writeFileSync(new URL("loaded", import.meta.url), ""); export default () => [];',
  'vocabulary.yaml':
    'terms:\n  - canonical: invoice\n    forbidden: [receipt]\n    definition: A demand for payment.\n',
  'architecture/spec/billing.md': spec(
    'Billing',
    '**REQ-BILL-001**: When a parcel ships, billing SHALL issue an invoice, as ADR-0002 decides.\n\n' +
      '**REQ-BILL-002**: Billing SHALL keep a ledger.',
    'status: active\nimplements: ADR-0002',
  ),
  'architecture/spec/orders.md': spec(
    'Orders',
    'REQ-BILL-001 follows an order. See REQ-BILL-001.\n\n新幹線で配送する。',
  ),
  'architecture/decisions/0001-calls.md': spec('Calls', 'Services call each other.', 'status: superseded'),
  'architecture/decisions/0002-queues.md': spec(
    'Queues',
    'Services send messages.',
    'status: accepted\nsupersedes: ADR-0001',
  ),
  'specs/001-cart/spec.md': spec('Feature Specification: Cart', '- **FR-001**: The cart MUST hold items.'),
  'specs/002-wishes/spec.md': spec('Feature Specification: Wishes', '- **FR-001**: The list MUST hold wishes.'),
  'notes/café #1.md': spec('Note', '[Gone](gone.md)'),
  'skills/error-handling/SKILL.md': `---
name: error-handling
description: Catches, logs and reports exceptions so that failures are never silent.
metadata: { recommends-capabilities: subagents, fallback: degrade }
collaboration:
  delegation_triggers:
    - { trigger: API error responses, delegate_to: api-design, context: Status codes }
validations:
  - { id: V-1, name: no-empty-catch, severity: critical, type: regex, pattern: 'catch\\s*\\(\\w+\\)\\s*\\{\\s*\\}', message: The error is swallowed., fix_action: Log it., applies_to: ['*.ts'] }
  - { id: V-2, name: no-thrown-text, severity: low, type: regex, pattern: 'throw "', message: Text has no stack., applies_to: ['*.ts'] }
  - { id: V-3, name: handled, severity: low, type: custom, pattern: handled, message: Unhandled., applies_to: ['*.ts'] }
---
# Error handling

Handle each error once.

## Sharp Edges

### SE-1: An empty catch

- **Severity**: critical
- **Situation**: A payment fails silently.
- **Symptoms**:
  - nothing in the logs
- **Solution**: Log and throw again.
`,
  'skills/api-design/SKILL.md': '---\nname: api-design\ndescription: Designs REST endpoints.\n---\n# API design\n',
  'skills/api-design/skill.meta.json':
    '{ "version": "1.0.0", "min_host_version": "2.0.0", "required_tools": ["http"] }',
  'src/ledger.ts': '// REQ-BILL-002\n',
  'src/pay.ts': 'export function pay() {\n  try { charge(); } catch (error) {}\n}\n',
};
