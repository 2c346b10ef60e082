import { projectFolder } from '../../integrations/core/discover/project.ts';
import { defineCommand } from '../define-command.ts';
import { clearMarker, MARKER_MINUTES, markerState, setMarker } from '../hooks/marker.ts';
import { HOOKS, runHook } from '../hooks/run-hook.ts';
import { type Settings, settingsAt } from '../hooks/settings.ts';
import { print } from '../terminal.ts';

export const command = defineCommand(
  'hook',
  'Run an editor hook on the tool call in standard input, or set and clear the caller marker.',
  'hook caller-marker < tool-call.json',
);

for (const [name, hook] of HOOKS) {
  command.addCommand(defineCommand(name, hook.summary, `hook ${name} < tool-call.json`).action(() => runHook(hook)));
}

function addMarkerCommand(name: string, summary: string, act: (settings: Settings) => string): void {
  const subcommand = defineCommand(name, summary, `hook ${name}`)
    .argument('[dir]', 'a folder of the project', '.')
    .action(async (dir: string) => {
      const settings = await settingsAt(projectFolder({ dir }));
      print(settings ? act(settings) : 'No marker is needed: the config sets neither folio_version nor spec_path.');
    });
  command.addCommand(subcommand);
}

addMarkerCommand('set-marker', `Allow edits under spec_path for ${MARKER_MINUTES} minutes.`, (settings) => {
  setMarker(settings);
  return `${settings.specPath}/ is open for ${MARKER_MINUTES} minutes. Close it with "specfolio hook clear-marker".`;
});

addMarkerCommand('clear-marker', 'Deny edits under spec_path again.', (settings) => {
  clearMarker(settings);
  return markerState(settings) === 'set'
    ? `The marker file is gone, but ${settings.markerVariable} keeps ${settings.specPath}/ open.`
    : `${settings.specPath}/ is closed.`;
});
