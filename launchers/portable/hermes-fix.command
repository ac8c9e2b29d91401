#!/bin/sh
# Double-click to open the hermes-fix wizard. The window stays open until its last words have been read.
"$(dirname "$0")/hermes-fix" "$@"
status=$?
if [ $# -eq 0 ] && [ -t 0 ]; then
  printf 'Press Enter to close. 按 Enter 關閉 / 关闭。'
  read -r _
fi
exit "$status"
