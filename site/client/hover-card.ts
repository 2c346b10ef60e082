import { closest, element } from './dom.ts';

const ANCHOR = '[data-preview]';
const ID = 'sf-hover-card';
const [DELAY_MS, GAP] = [180, 8];

let open: { anchor: HTMLElement; card: HTMLElement } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function hide(): void {
  clearTimeout(timer);
  open?.anchor.removeAttribute('aria-describedby');
  open?.card.remove();
  open = undefined;
}

function show(anchor: HTMLElement): void {
  hide();
  const { preview = '', previewTitle = '' } = anchor.dataset;
  if (!preview && !previewTitle) return;
  const card = element(
    'div',
    { id: ID, class: 'hover-card', role: 'tooltip' },
    element('strong', {}, previewTitle),
    preview,
  );
  document.body.append(card);
  anchor.setAttribute('aria-describedby', ID);
  open = { anchor, card };

  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = card;
  const goesAbove = bottom + GAP + offsetHeight > innerHeight && top > offsetHeight + GAP;
  card.style.left = `${scrollX + Math.max(GAP, Math.min(left, document.body.clientWidth - offsetWidth - GAP))}px`;
  card.style.top = `${scrollY + (goesAbove ? top - offsetHeight - GAP : bottom + GAP)}px`;
}

/** Shows `data-preview` on hover, focus or a first tap. It stays while the pointer is over it, and Escape closes it. */
export function listenForPreviews(): void {
  let isFirstTap = false;
  document.addEventListener('pointerover', (event) => {
    if (event.pointerType === 'touch') return;
    clearTimeout(timer);
    const anchor = closest(event, ANCHOR);
    if (closest(event, `#${ID}`) || (anchor ?? document.activeElement) === open?.anchor) return;
    timer = setTimeout(() => (anchor ? show(anchor) : hide()), DELAY_MS);
  });
  document.addEventListener('pointerdown', (event) => {
    const anchor = closest(event, ANCHOR);
    isFirstTap = event.pointerType === 'touch' && anchor !== null && anchor !== open?.anchor;
    if (!anchor && !closest(event, `#${ID}`)) hide();
  });
  document.addEventListener('click', (event) => {
    const anchor = closest(event, ANCHOR);
    if (!anchor || !isFirstTap) return;
    isFirstTap = false;
    event.preventDefault();
    show(anchor);
  });
  document.addEventListener('focusin', (event) => {
    const anchor = closest(event, `${ANCHOR}:focus-visible`);
    if (anchor) show(anchor);
    else if (event.target !== open?.anchor) hide();
  });
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && hide());
  document.addEventListener('sf:swap', hide);
}
