import type { Translation } from "../wording.ts";

export const commandProblemText: Translation<"commandProblemText"> = {
  usage: "用法有誤：{detail}（請見 `hermes-fix --help`）",
  internal:
    "hermes-fix 本身發生錯誤：{detail}。請執行 `hermes-fix history` 確認是否有執行到一半被中斷的紀錄，並回報這個問題。",
  outputLost: "無法寫出結果（{detail}）。工作本身沒有中斷，可用 `hermes-fix history` 查看執行結果。",
  noUserHome: "這個帳號沒有可存放備份的家目錄。請用 --backup-dir 指定資料夾，或設定 HOME。",
  oldNode: "hermes-fix 需要 Node.js {needed} 以上版本，目前是 {version}。請到 https://nodejs.org 安裝。",
  cancelled: "已取消。",
  needsYes: "沒有做任何變更：不在終端機中執行時，必須加上 --yes 才會寫入。",
  rollbackIsWhole:
    "`rollback` 會復原整筆執行紀錄，因此不接受 --room；--member 只能搭配 --restore-files。請改為指定紀錄編號。",
};

export const usageText: Translation<"usageText"> = {
  unknownCommand: "沒有「{name}」這個指令",
  unknownOption: "沒有「{name}」這個選項",
  missingArgument: "「{name}」缺少要填的值",
  conflictingOption: "「{name}」不能和「{other}」一起使用",
  excessArguments: "「{name}」後面多了參數",
  notAChoice: "「{name}」不接受「{given}」。可用的值：{choices}",
  notAWholeNumber: "「{name}」需要整數，不能是「{given}」",
  didYouMean: "{fault}。你是不是要輸入 {guess}？",
};
