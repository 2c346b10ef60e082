export const SPEC = 'architecture/spec/billing.md';

export const SPEC_PROJECT = {
  'folio.config.yaml': 'folio_version: "^0.5"\n',
  [SPEC]: '# Billing\n\n**REQ-BILL-001**: When a parcel ships, billing SHALL issue an invoice.\n',
};

/** What Claude Code sends to a hook for a Write. */
export const payload = (cwd, file_path, input = {}) =>
  JSON.stringify({
    session_id: 'a1b2',
    transcript_path: `${cwd}/transcript.jsonl`,
    cwd,
    permission_mode: 'default',
    hook_event_name: 'PreToolUse',
    tool_name: 'Write',
    tool_use_id: 'toolu_01',
    tool_input: { file_path, content: '# Text\n', ...input },
  });
