#!/bin/sh
# Starts Gamenight on macOS, and opens it in the browser. Flags are passed to `serve`.
app=$(dirname "$0")/app

# Whoever runs this has already allowed it. macOS would ask again for each program in its folder.
xattr -dr com.apple.quarantine "$app" 2>/dev/null

exec "$app/node" "$app/dist/cli.js" serve --open "$@"
