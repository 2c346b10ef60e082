import { type Command, InvalidArgumentError } from 'commander';
import { LOOPBACK } from '../integrations/astro/preview/serve.ts';

export interface ServerFlags {
  port: number;
  host?: string | true;
}

export function withServer(command: Command): Command {
  return command
    .option('--port <number>', 'the port to listen on; 0 takes any free one', parsePort, 4321)
    .option('--host [address]', 'listen on this address, or on all of them, and not only on loopback');
}

export function hostOf({ host }: ServerFlags): string {
  return host === true ? '0.0.0.0' : (host ?? LOOPBACK);
}

export function addressOf(flags: ServerFlags, port: number, base: string): string {
  const host = flags.host === true ? LOOPBACK : hostOf(flags);
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}${base}`;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}
