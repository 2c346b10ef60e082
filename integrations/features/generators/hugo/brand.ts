import { joinPath } from '../../../core/discover/paths.ts';
import { listAt, numberAt, recordAt, textAt } from '../shared/config/data.ts';
import { linksIn } from '../shared/config/links.ts';
import type { Generator } from '../shared/generator.ts';
import type { Config } from '../shared/layout.ts';
import { below } from '../shared/places.ts';
import { innerPath } from '../shared/rulings.ts';
import { configFor, mainLanguageOf } from './config.ts';

/** Docsy puts this before Hugo's own `copyright`. It shows this year where `to_year` is missing, which a build leaves open. */
function docsyCopyrightOf(config: Config): string | undefined {
  const written = textAt(config, 'params', 'copyright');
  if (written) return /©|&copy;|\(c\)|copyright/i.test(written) ? written : `© ${written}`;
  const [authors, from, to] = ['authors', 'from_year', 'to_year'].map((key) =>
    textAt(config, 'params', 'copyright', key),
  );
  if (!authors && !from && !to) return undefined;
  const years = from && from !== to ? `${from}–${to || 'present'}` : to;
  return ['©', years, authors || `${textAt(config, 'title') ?? 'Site'} Authors`].filter(Boolean).join(' ');
}

export const brand: Generator['brand'] = (site) => {
  const { folder } = site;
  const config = configFor(site.config, mainLanguageOf(site.config));
  const params = recordAt(config, 'params');
  const menu = [...listAt(config, 'menus', 'main'), ...listAt(config, 'menu', 'main')];
  const weightOf = (item: unknown): number => numberAt(item, 'weight') || Number.MAX_SAFE_INTEGER;
  const under = (start: string, ...parts: string[]): string =>
    `${start.replace(/\/$/, '')}/${encodeURI(joinPath(...parts).toWellFormed())}`;
  return {
    markup: 'markdown',
    // The banner is Hextra's.
    banner: textAt(params, 'banner', 'message'),
    footer: [docsyCopyrightOf(config) ?? textAt(config, 'copyright')],
    headerLinks: linksIn(
      menu.filter((item) => !textAt(item, 'parent')).sort((a, b) => weightOf(a) - weightOf(b)),
      ['name'],
      ['url', 'pageref', 'pageRef'],
    ),
    title: textAt(config, 'title'),
    logo: { setting: params.logo, folders: ['static', 'assets'].map((name) => `${folder || '.'}/${name}`) },
    // As the themes Docsy and Hextra have it.
    editUrlOf({ path }) {
      const [repository, start] = [textAt(params, 'github_repo'), textAt(params, 'editurl', 'base')];
      const [branch = 'main', subfolder = ''] = [textAt(params, 'github_branch'), textAt(params, 'github_subdir')];
      if (folder.startsWith('..') || !path.startsWith(folder)) return undefined;
      if (repository) return under(repository, 'edit', branch, subfolder, below(folder, path));
      return start && under(start, innerPath(site, path) ?? path);
    },
  };
};
