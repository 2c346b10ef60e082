import { all, closest } from './dom.ts';
import { setPreference } from './preferences.ts';

const chosen = document.documentElement.dataset;
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function isDark(): boolean {
  return chosen.theme ? chosen.theme === 'dark' : systemIsDark.matches;
}

/** Makes the theme switch and the reading options show what is in force. */
export function showChoices(): void {
  for (const button of all('[data-action=theme]')) button.setAttribute('aria-pressed', String(isDark()));
  for (const radio of all<HTMLInputElement>('[data-preference]')) {
    if (radio.value === chosen[radio.name]) radio.checked = true;
  }
}

export function listenToChoices(): void {
  systemIsDark.addEventListener('change', showChoices);
  document.addEventListener('click', (event) => {
    if (!closest(event, '[data-action=theme]')) return;
    setPreference('theme', isDark() ? 'light' : 'dark');
    showChoices();
  });
  document.addEventListener('change', (event) => {
    const radio = closest<HTMLInputElement>(event, '[data-preference]');
    if (radio) setPreference(radio.name, radio.value);
  });
}
