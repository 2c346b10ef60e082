import { decisionLog, hasTimeline, LOG_ROUTE, logParts } from '../core/views/decisions/log.ts';
import { successionNotice } from '../core/views/decisions/notice.ts';
import { decisionTimeline, timelineParts } from '../core/views/decisions/timeline.ts';
import type { GeneratedPage, Output } from './output.ts';

/** The decision log, its timeline, and the notice on whatever has been superseded or amended. */
export const decisions: Output = {
  name: 'decisions',
  pages: ({ model }) => [
    ...logParts(model).map((part): GeneratedPage => ({
      route: part.route,
      title: 'Decisions',
      ...(part.number === 1 ? { menu: 30 } : { title: `Decisions (${part.number})`, parent: LOG_ROUTE }),
      view: 'decision-log',
      data: () => decisionLog(model, part),
    })),
    ...(hasTimeline(model) ? timelineParts(model) : []).map((part): GeneratedPage => ({
      route: part.route,
      title: part.number === 1 ? 'Timeline' : `Timeline (${part.number})`,
      parent: LOG_ROUTE,
      view: 'decision-timeline',
      data: () => decisionTimeline(model, part),
    })),
  ],
  panels(document, { model }) {
    const notice = successionNotice(document, model);
    return notice ? [{ slot: 'before', view: 'succession-notice', data: () => notice }] : [];
  },
};
