import type { Translate } from '../core/render/html.ts';
import type { PageFrame } from '../core/views/page/frame.ts';
import type { Panel } from './output.ts';

export interface Assets {
  styles: string[];
  scripts: string[];
  /** Runs before the first paint, so that the page never flashes in the wrong theme. */
  themeScript: string;
  icon: string;
}

export interface LoadedView {
  view: string;
  data: unknown;
}

/** Everything that the layout needs for one page. */
export interface SitePage {
  frame: PageFrame;
  /** Sanitised HTML, without the title. */
  body?: string;
  view?: LoadedView;
  panels: (LoadedView & Pick<Panel, 'slot' | 'headings'>)[];
  /** Safe inside a script element. */
  jsonLd?: string;
  assets: Assets;
}

export type Translator = (lang: string) => Translate;
