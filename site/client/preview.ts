import type { PreviewState } from '../../integrations/astro/preview/protocol.ts';
import { showFindings } from './preview-findings.ts';

const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
let shown = navigation?.serverTiming.find(({ name }) => name === 'revision')?.description;
let queue = Promise.resolve();
let events: EventSource | undefined;

async function update(state: PreviewState): Promise<void> {
  if (state.movedTo) return location.replace(state.movedTo);
  if (state.revision !== shown) await swap();
  shown = state.revision;
  showFindings(state);
}

/** Replaces the page's content in place, keeping what the reader has scrolled to and opened (REQ-WRITE-001). */
async function swap(): Promise<void> {
  const next = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), 'text/html');
  const sheetOf = (page: Document): string | null | undefined =>
    page.querySelector('link[rel=stylesheet]')?.getAttribute('href');
  if (sheetOf(next) !== sheetOf(document)) return location.reload();

  const { scrollX, scrollY } = window;
  const folds = (): HTMLDetailsElement[] => [...document.querySelectorAll<HTMLDetailsElement>('main details')];
  const opened = folds().map(({ open }) => open);
  const scrolled = [...document.querySelectorAll('body [id^="sf-"]')].map(({ id, scrollTop }) => ({ id, scrollTop }));
  document.title = next.title;
  document.documentElement.lang = next.documentElement.lang;
  document.body.replaceWith(next.body);
  if (folds().length === opened.length) folds().forEach((fold, index) => (fold.open = opened[index] ?? false));
  document.dispatchEvent(new Event('sf:swap'));
  for (const { id, scrollTop } of scrolled)
    if (scrollTop) document.getElementById(id)?.scrollTo({ top: scrollTop, behavior: 'instant' });
  window.scrollTo({ left: scrollX, top: scrollY, behavior: 'instant' });
}

// A browser allows few connections to one host, so a hidden tab gives up its own.
function listen(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(new URL(`../preview-events?page=${encodeURIComponent(location.pathname)}`, import.meta.url));
  events.addEventListener('message', ({ data }: MessageEvent<string>) => {
    // A fetch that fails while the server restarts is made again at its first message.
    queue = queue.then(() => update(JSON.parse(data) as PreviewState)).catch(() => undefined);
  });
}

document.addEventListener('visibilitychange', listen);
listen();
