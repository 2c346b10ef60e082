import { all, iconButton, t } from './dom.ts';

const CONFIRMATION_MS = 1600;

/** Gives each code block its copy button, and each diagram its button to enlarge it. */
export function addButtons(): void {
  for (const block of all('.code-block:not(:has(> button))')) {
    const button = iconButton('copy', t('Copy'), () => void copy(block, button));
    block.append(button);
  }
  for (const canvas of all('.drawing:not(:has(> button)) > .drawing-canvas')) {
    const enlarge = async (): Promise<void> => (await import('./drawing-viewer.ts')).enlarge(canvas);
    canvas.after(iconButton('enlarge', t('Enlarge'), enlarge));
  }
}

async function copy(block: HTMLElement, button: HTMLElement): Promise<void> {
  const code = block.querySelector('pre') ?? block;
  try {
    await navigator.clipboard.writeText(code.textContent ?? '');
  } catch {
    // Over plain HTTP there is no clipboard, so the text is left selected for the reader to copy.
    return getSelection()?.selectAllChildren(code);
  }
  const show = (icon: string, label: string): void => {
    button.dataset.icon = icon;
    button.ariaLabel = button.title = label;
  };
  show('check', t('Copied'));
  setTimeout(show, CONFIRMATION_MS, 'copy', t('Copy'));
}
