import { SCRIPT_TEXT } from '../i18n/script-text.ts';

/** Interface text in the page's language. Other text comes back as it is. */
export function t(text: string): string {
  return document.body.dataset.text?.split('|')[SCRIPT_TEXT.indexOf(text)] || text;
}

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function iconButton(icon: string, label: string, onClick: () => void): HTMLButtonElement {
  const button = element('button', { class: 'icon-button', 'data-icon': icon, 'aria-label': label, title: label });
  button.addEventListener('click', onClick);
  return button;
}

export function all<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** The element that a URL's hash names. Unlike `:target`, it is known while the page still loads. */
export function elementAt(hash: string): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null;
  }
}

/** The element around an event's target that matches. */
export function closest<Found extends Element = HTMLElement>({ target }: Event, selector: string): Found | null {
  return target instanceof Element ? target.closest<Found>(selector) : null;
}

/** A dialog that a click on its backdrop closes. */
export function modal(className: string, label: string, ...children: Node[]): HTMLDialogElement {
  const lang = document.querySelector('.site-header')?.getAttribute('lang') ?? document.documentElement.lang;
  const dialog = element('dialog', { class: className, 'aria-label': label, lang }, ...children);
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  return dialog;
}
