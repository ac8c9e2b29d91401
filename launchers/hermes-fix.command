#!/bin/bash
# macOS: double-click to open the hermes-fix wizard. It works from the project's folder, or anywhere once installed.
export PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
project="$(cd "$(dirname "$0")/.." && pwd)"

if ! command -v node >/dev/null; then
  echo "hermes-fix needs Node.js 22 or newer. Install it from https://nodejs.org and open this file again."
  echo "請先到 https://nodejs.org 安裝 Node.js，再重新開啟這個檔案。"
  echo "请先到 https://nodejs.org 安装 Node.js，再重新打开这个文件。"
elif [ -f "$project/dist/hermes-fix.cjs" ] && [ -d "$project/node_modules" ]; then
  node "$project/dist/hermes-fix.cjs" "$@"
elif [ -f "$project/playbooks/level-1.yaml" ] && [ -f "$project/package-lock.json" ]; then
  (cd "$project" && npm ci && npm start --silent -- "$@")
else
  hermes-fix "$@"
fi
status=$?

read -r -p "Press Enter to close. 按 Enter 關閉 / 关闭。"
exit "$status"
