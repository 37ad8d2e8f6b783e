#!/bin/sh
# Adds kathdesk to this user's applications menu, and opens .kathdesk and .conllu files with it.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}

install -D -m 644 "$here/kathdesk.svg" "$data/icons/hicolor/scalable/apps/kathdesk.svg"
install -D -m 644 "$here/kathdesk.xml" "$data/mime/packages/kathdesk.xml"
mkdir -p "$data/applications"
program=$(printf '%s' "$here/kathdesk" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/kathdesk.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} > "$data/applications/kathdesk.desktop"
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
echo "kathdesk is in the applications menu."
