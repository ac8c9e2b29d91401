import type { Translation } from "../wording.ts";

export const searchText: Translation<"searchText"> = {
  badText: "請輸入要搜尋的字詞，總長度最多 {characters} 個字元。",
  badLimit: "--limit 必須是 1 到 {most} 之間的數字。",
  toBot: "{time}  對 {profile} 說（對話 {session}）",
  fromBot: "{time}  {profile} 說（對話 {session}）",
  onlyInRun: "Hermes 裡找不到這則訊息，它保存在執行紀錄 {run} 的逐字稿中。",
  none: "沒有任何訊息同時包含這些字詞。",
  found: "找到 {count} 則訊息。",
  more: "符合的訊息不只這 {count} 則。請多加一個字詞、用 --member 指定 Bot，或調高 --limit。",
  unreadable: "有部分內容無法搜尋。{cause}",
};
