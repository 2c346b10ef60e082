import { rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { EarlierSite } from '../../integrations/astro/earlier-site.ts';
import { integrationsOf } from '../../integrations/astro/integrations.ts';
import { enterWorkFolder, loadAstro } from '../../integrations/astro/run-astro.ts';
import { Session } from '../../integrations/astro/session.ts';
import { loadComponents } from '../../integrations/astro/theme/components.ts';
import { isUpToDate } from '../../integrations/astro/up-to-date.ts';
import { projectFolder } from '../../integrations/core/discover/project.ts';
import { diskCache } from '../../integrations/core/disk-cache.ts';
import { describePublication, describePublished } from '../../integrations/core/report/publication.ts';
import { fails, reportOf, waysOn } from '../../integrations/core/report/report.ts';
import { copiesIn } from '../../integrations/core/site/copies.ts';
import { plural } from '../../integrations/core/text.ts';
import { keepThreads } from '../../integrations/core/threads.ts';
import { threadScript } from '../../integrations/features/index.ts';
import { close as closeIndexer } from '../../integrations/features/search/indexer.ts';
import { defineCommand, type ProjectFlags, withProject } from '../define-command.ts';
import { checkOutput, openStaging, publish } from '../output-folder.ts';
import { printReport } from '../print-report.ts';
import { progress } from '../progress.ts';
import { limitCompileCache } from '../quick-loading.ts';
import { note } from '../terminal.ts';

interface Flags extends ProjectFlags {
  out?: string;
  base?: string;
  site?: string;
  strict?: boolean;
  external?: boolean;
  fail: boolean;
  cache: boolean;
}

export const command = withProject(
  defineCommand('build', 'Run the gates and write the site.', 'build . --site https://example.com --base /docs/'),
)
  .option('--out <dir>', 'where to write the site (default: _site in the project)')
  .option('--base <path>', 'the path that the site is served under, such as /docs/')
  .option('--site <url>', 'the site’s address, for canonical URLs, social tags and a sitemap')
  .option('--strict', 'fail on warnings too')
  .option('--external', 'check web links too')
  .option('--no-fail', 'write the site even when a gate fails')
  .option('--no-cache', 'neither read nor write the cache')
  .action(async (dir: string | undefined, flags: Flags) => {
    const project = { dir, ...flags };
    const projectDir = projectFolder(project);
    const out = checkOutput(flags.out ?? join(projectDir, '_site'), projectDir);
    const cache = flags.cache ? diskCache(projectDir) : undefined;
    const earlier = cache && new EarlierSite(out, cache);
    const session = new Session({ project, prefix: '', cache, earlier });

    // A failure is raised where Astro is needed.
    keepThreads(() => void loadAstro().catch(() => {}));
    const analysis = await session.refresh();
    for (const line of describePublication(analysis.model)) note(line);
    printReport({ ...reportOf(analysis), gateRuns: [], leftOut: [] }, 'text', flags.strict);
    if (flags.fail && fails(analysis.findings, flags.strict)) {
      note(waysOn(analysis.findings, flags.strict));
      process.exitCode = 1;
      return;
    }
    const isWritten = await writeSite(session, out);
    cache?.sweep();
    limitCompileCache();
    const { analysis: published, outputs } = session.site;
    const copies = copiesIn(published, outputs, session.assetFiles);
    for (const line of describePublished([...published.model.linking.documents.keys()], [...copies.keys()])) note(line);
    const shown = relative('.', out).startsWith('..') ? out : relative('.', out);
    const [pages, seconds] = [plural(session.site.routes.length, 'page'), (performance.now() / 1000).toFixed(1)];
    note(`Built ${pages} into ${shown} in ${seconds} s.${isWritten ? '' : ' Nothing changed.'}`);
  });

/** Returns false where the folder already holds this very site. */
async function writeSite(session: Session, out: string): Promise<boolean> {
  const { base } = session.site.analysis.model.routes;
  const [home, staging] = [resolve('.'), openStaging(out)];
  const cleanUp = (): void => {
    process.chdir(home);
    rmSync(staging, { recursive: true, force: true });
  };
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      // Left running, Pagefind would print a crash once it found nobody to answer.
      void closeIndexer().finally(() => {
        cleanUp();
        process.kill(process.pid, signal);
      });
    });
  }
  const pages = progress('Rendering pages', session.site.routes.length);
  session.onPage = pages.step;
  try {
    const { earlier } = session.options;
    if (earlier && (await isUpToDate(session, earlier))) return false;
    session.site.workAhead((await loadComponents()).translator, threadScript);
    const config = enterWorkFolder(staging, base);
    if (earlier) earlier.next = config.outDir;
    const { build } = await loadAstro();
    await build({ ...config, integrations: integrationsOf(session) });
    earlier?.save();
    pages.clear();
    for (const line of publish(staging, out)) note(line);
    return true;
  } finally {
    pages.clear();
    cleanUp();
  }
}
