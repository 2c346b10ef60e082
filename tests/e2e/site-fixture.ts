const fence = (language, source) => `\`\`\`${language}\n${source}\n\`\`\`\n`;
const skill = (name, description, rest = '') =>
  `---\nname: ${name}\ndescription: ${description}\ntags: [harbour]\n---\n# ${name}\n\n${rest}`;

export const DIAGRAMS = {
  flowchart:
    'flowchart LR\n  subgraph Port\n  A[Berth] -->|books| B{Free?}\n  end\n  B --> C[Moor]\n  click A "billing.md"',
  sequence:
    'sequenceDiagram\n  autonumber\n  actor Pilot\n  Pilot->>Tower: Request\n  loop Hourly\n  Tower-->>Pilot: Wait\n  end\n  Note over Tower: Checks tide',
  pie: 'pie title Cargo\n  "Grain" : 45\n  "Timber" : 30\n  "Salt" : 25',
  gantt:
    'gantt\n  title Dredging\n  dateFormat YYYY-MM-DD\n  section East\n  Survey :done, a, 2031-01-01, 9d\n  Dig :active, b, after a, 9d\n  section West\n  Haul :crit, after b, 9d\n  Tidy :9d',
  journey: 'journey\n  title Arrival\n  section Approach\n    Call tower: 5: Pilot\n    Wait: 2: Pilot, Crew',
  quadrant:
    'quadrantChart\n  title Berths\n  x-axis Shallow --> Deep\n  y-axis Cheap --> Dear\n  quadrant-1 Liners\n  quadrant-2 Yachts\n  quadrant-3 Dinghies\n  quadrant-4 Freight\n  North: [0.3, 0.6]',
  styled: 'flowchart LR\n  A[Buoy] --> B[Light]\n  style A fill:#ffd9ff',
  state: 'stateDiagram-v2\n  [*] --> Open\n  Open --> Shut: storm\n  note right of Shut: No entry',
  class: 'classDiagram\n  class Ship {\n    +name\n    +moor()\n  }\n  Ship <|-- Ferry : is',
  er: 'erDiagram\n  SHIP ||--o{ VISIT : makes\n  SHIP {\n    string name\n    int tons\n  }',
};

/** A small project with every kind of page, and everything that a page can hold. */
export const SITE_FILES = {
  'folio.config.yaml':
    'title: Harbour\naccent: "#ffd400"\ncss: [extra.css]\nrepository: { url: "https://example.com/harbour" }',
  'extra.css': 'h1 { font-style: italic }',
  'vocabulary.yaml': 'terms:\n  - canonical: berth\n    definition: A place where one ship moors.\n',
  'README.md':
    '# Harbour\n\nHow ships are booked in and billed.\n\n## Start\n\nRead [the guide](guides/markdown.md).\n',
  'guides/markdown.md': `# Every construct

A berth costs money, as REQ-BILL-004 says.[^1] See REQ-BILL-004 again, and REQ-BILL-004 once more, and $e^{i\\pi}$.

## Alerts

${['NOTE', 'TIP', 'IMPORTANT', 'WARNING', 'CAUTION'].map((kind) => `> [!${kind}]\n> Mind the \`tide\` and [billing](../specs/billing.md).\n`).join('\n')}
## Code

${fence('ts', `// Charges a ship.\nexport const fee = (tons: number) => tons * 12 + "${'long '.repeat(40)}".length;`)}
${fence('html', '<a href="/">Home</a>')}
## Tables

| ${Array.from({ length: 12 }, (_, n) => `Measurement${n}`).join(' | ')} |
|${' --- |'.repeat(12)}
|${' 1 |'.repeat(12)}

- [x] Dredge
- [ ] Paint

${'unbroken'.repeat(30)}

<details><summary>Small print</summary>

### Pilotage

Pilots board at the buoy.

</details>

$$
\\sum_{n=1}^{9} n^2
$$

[^1]: Per tide.
`,
  'guides/escapes.md':
    '# Tags like `<img src=x onerror=alert(1)>` stay text\n\nA capstan `<img src=y onerror=alert(2)>` & `</mark>` turns.\n',
  'guides/ja.md': '# 旅の案内\n\n港から東京までは新幹線で行くことができます。\n',
  'guides/zh.md': '# 開發指南\n\n這個系統的錯誤處理應該將問題記錄下來。\n',
  'guides/ru.md': '# Руководство\n\nОписание каждого навыка хранится отдельно.\n',
  'specs/diagrams.md': `# Diagrams\n\n${Object.entries(DIAGRAMS)
    .map(([name, source]) => `## ${name}\n\n${fence('mermaid', source)}`)
    .join('\n')}\n## dot\n\n${fence('dot', 'digraph { quay -> crane [label="lifts"] }')}`,
  'specs/billing.md': `---
status: active
implements: ADR-0002
---
# Billing

**REQ-BILL-004**: When a ship leaves, billing SHALL issue an invoice within
<del class="delta" data-delta-id="D-2031-04-09-001" data-delta-superseded-by="D-2031-04-09-002">14</del>
<ins class="delta" data-delta-id="D-2031-04-09-002">30</ins> days.

<p data-audience="human">Ships pay after they leave.</p>
<p data-audience="machine" id="ledger">Invoices post to ledger 7.</p>
<details id="waivers"><summary>Waivers</summary>Lifeboats moor free.</details>
`,
  'adr/0001-radio.md':
    '---\nstatus: superseded\ndate: 2030-01-05\n---\n# Book by radio\n\nMoorings are booked by radio.\n',
  'adr/0002-web.md':
    '---\nstatus: accepted\ndate: 2031-02-06\nsupersedes: ADR-0001\n---\n# Book on the web\n\nMoorings are booked on the web.\n',
  'adr/0003-drones.md': '---\nstatus: proposed\n---\n# Inspect by drone\n\nDrones inspect the quay.\n',
  'skills/mooring/SKILL.md': skill(
    'mooring',
    'Moors a ship. Use when one arrives.',
    'Moorings need [knots](references/knots.md).\n',
  ),
  'skills/mooring/references/knots.md': '# Knots\n\nA bowline holds.\n',
  'skills/towing/SKILL.md': skill('towing', 'Tows a ship. Use when its engine fails.'),
  'openspec/specs/tides/spec.md':
    '# Tides\n\n## Purpose\n\nTells each captain when the water is deep enough to come in.\n\n## Requirements\n\n### Requirement: Forecast\n\nThe system SHALL publish tides daily.\n\n#### Scenario: Morning\n\n- **WHEN** a day starts\n- **THEN** tides are published\n',
  'openspec/changes/hourly/proposal.md':
    '# Hourly tides\n\n## Why\n\nDaily is too coarse.\n\n## What Changes\n\n- Publish hourly.\n',
  'openspec/changes/hourly/tasks.md': '## 1. Work\n\n- [x] 1.1 Measure\n- [ ] 1.2 Publish\n',
  'openspec/changes/hourly/specs/tides/spec.md':
    '## MODIFIED Requirements\n\n### Requirement: Forecast\n\nThe system SHALL publish tides hourly.\n\n#### Scenario: Morning\n\n- **WHEN** an hour starts\n- **THEN** tides are published\n',
};
