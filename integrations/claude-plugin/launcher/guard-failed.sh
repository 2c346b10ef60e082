# Sourced when a guard exits with an error. Any code but 2 lets the edit through, even 127 for a missing Node.
# It uses only what is built into the shell.
[ $? -eq 2 ] && exit 2

for folder in "$PWD" "${CLAUDE_PROJECT_DIR:-$PWD}"; do
  while :; do
    for config in "$folder/folio.config.yaml" "$folder/folio.config.yml"; do
      [ -f "$config" ] || continue
      while IFS= read -r line || [ -n "$line" ]; do
        case "${line%%#*}" in *folio_version*:* | *spec_path*:*)
          echo "This project guards its specs, but the guard could not run, so the edit is denied. Install Node.js 20.19 or later and specfolio." >&2
          exit 2
          ;;
        esac
      done <"$config"
    done
    [ -e "$folder/.git" ] || [ "$folder" = "${folder%/*}" ] && break
    folder=${folder%/*}
  done
done
exit 0
