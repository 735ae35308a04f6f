#!/bin/sh
# Adds the game in this folder to your applications menu, and has it open .replay
# files. Run it again if you move the folder, or with --remove to undo it.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/ghostline.desktop
icon=$data/icons/hicolor/256x256/apps/ghostline.png
type=$data/mime/packages/ghostline.xml

case "$*" in
'')
  mkdir -p "${entry%/*}" "${icon%/*}" "${type%/*}"
  cp "$here/ghostline.png" "$icon"
  # The folder goes in Path, where only a backslash is special.
  {
    sed 's|^Exec=.*|Exec=env ./game %F|' "$here/ghostline.desktop"
    printf 'Path=%s\n' "$here" | sed 's/\\/\\\\/g'
  } >"$entry"
  cat >"$type" <<'XML'
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ghostline-replay">
    <comment>Ghostline replay</comment>
    <icon name="ghostline"/>
    <glob pattern="*.replay"/>
    <glob pattern="*.marathon"/>
  </mime-type>
</mime-info>
XML
  echo "Ghostline is in your applications menu."
  ;;
--remove)
  rm -f "$entry" "$icon" "$type"
  echo "Ghostline is no longer in your applications menu."
  ;;
*)
  echo "usage: $0 [--remove]" >&2
  exit 2
  ;;
esac

# A desktop that lacks these tools keeps no such caches.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
