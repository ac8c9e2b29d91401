#!/bin/bash
# macOS: double-click to open the hermes-fix wizard. It works from the project's folder, or anywhere once installed.
export PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
here="$(cd "$(dirname "$0")" && pwd)"
project="$(dirname "$here")"
# Printed commands name this file, since the Node that it finds may not be on the user's own PATH.
export HERMES_FIX_LAUNCHER="$here/${0##*/}"

# Puts the first Node that is new enough at the head of PATH: the user's own, or else one that Hermes installed.
find_node() {
  local node
  for node in "$(command -v node)" {"${HERMES_HOME%/profiles/*}","$HOME/.hermes"}/{node,tools/node-*}/bin/node \
    {"$HOME",}/Applications/Hermes.app/Contents/Resources/agent-payload/tools/node-*/bin/node; do
    if "$node" -e 'process.exit(parseInt(process.versions.node) < 26 ? 1 : 0)' 2>/dev/null; then
      PATH="${node%/*}:$PATH"
      return
    fi
  done
  return 1
}

if ! find_node; then
  echo "hermes-fix needs Node.js 26 or newer. Install it from https://nodejs.org and open this file again."
  echo "請先到 https://nodejs.org 安裝 Node.js 26 以上版本，再重新開啟這個檔案。"
  echo "请先到 https://nodejs.org 安装 Node.js 26 或更高版本，再重新打开这个文件。"
  false
elif [ -f "$project/dist/hermes-fix.cjs" ] && [ -d "$project/node_modules" ]; then
  node "$project/dist/hermes-fix.cjs" "$@"
elif [ -f "$project/playbooks/level-1.yaml" ] && [ -f "$project/package-lock.json" ]; then
  (cd "$project" && npm ci && npm run --silent bundle) >&2 && node "$project/dist/hermes-fix.cjs" "$@"
else
  hermes-fix "$@"
fi
status=$?

# A double-click gives no arguments, and its window may close as soon as we end.
if [ $# -eq 0 ] && [ -t 0 ]; then read -r -p "Press Enter to close. 按 Enter 關閉 / 关闭。"; fi
exit "$status"
