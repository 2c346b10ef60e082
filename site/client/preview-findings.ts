import type { PreviewState } from '../../integrations/astro/preview/protocol.ts';

type Finding = PreviewState['findings'][number];

const MOST_SHOWN = 100;
let isOpen = true;

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Lists the page's findings in a panel, and marks each at its paragraph (REQ-WRITE-002). */
export function showFindings({ file, findings, problem }: PreviewState): void {
  for (const old of document.querySelectorAll('.sf-findings')) old.remove();
  for (const marked of document.querySelectorAll<HTMLElement>('[data-finding]')) delete marked.dataset.finding;
  if (findings.length === 0 && !problem) return;

  const blocks = [...document.querySelectorAll<HTMLElement>('[data-line]')].sort(
    (a, b) => Number(a.dataset.line) - Number(b.dataset.line),
  );
  const items = findings.slice(0, MOST_SHOWN).map((finding) => {
    const block =
      finding.file === file ? blocks.findLast(({ dataset }) => Number(dataset.line) <= finding.line) : undefined;
    if (block && block.dataset.finding !== 'error') block.dataset.finding = finding.severity;
    return itemOf(finding, block);
  });
  if (problem)
    items.unshift(
      create(
        'li',
        'sf-finding-error',
        create('p', 'sf-finding-problem', problem),
        create('p', 'sf-finding-hint', 'This is the last page that could be built.'),
      ),
    );

  const errors = findings.filter(({ severity }) => severity === 'error').length + (problem ? 1 : 0);
  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  const count = (amount: number, noun: string): string[] =>
    amount ? [`${amount} ${noun}${amount === 1 ? '' : 's'}`] : [];
  const summary = create(
    'summary',
    errors ? 'sf-finding-error' : 'sf-finding-warning',
    [...count(errors, 'error'), ...count(warnings, 'warning')].join(', '),
  );
  const details = create('details', '', summary, create('ol', '', ...items));
  details.open = isOpen;
  details.addEventListener('toggle', () => (isOpen = details.open));
  const panel = create('aside', 'sf-findings', details);
  Object.assign(panel, { ariaLabel: 'Findings', lang: 'en' });
  document.body.append(panel);
}

function itemOf(
  { severity, file, line, column, code, message, hint }: Finding,
  block: HTMLElement | undefined,
): HTMLElement {
  const place = create('button', 'sf-finding-place', `${file}:${line}:${column}`);
  place.addEventListener('click', () => (block ?? document.body).scrollIntoView({ block: block ? 'center' : 'start' }));
  if (block) block.title = `${message} ${hint}`;
  const where = create('p', 'sf-finding-hint', place, ` ${severity} · ${code}`);
  return create('li', `sf-finding-${severity}`, create('p', '', message), create('p', 'sf-finding-hint', hint), where);
}
