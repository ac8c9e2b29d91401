import type { Translation } from "../wording.ts";

export const storeProblemText: Translation<"storeProblemText"> = {
  locked: "{path} 被其他程式鎖定。請結束 Hermes 與資料庫檢視工具後再試一次。",
  corrupt:
    "{path} 已損毀或不是資料庫（{detail}）。請保留這個檔案，執行 `hermes sessions repair`，或用 `hermes-fix rollback --restore-files` 還原備份。",
  unreadable: "無法使用 {path}（{detail}）。請確認它存在，且你的帳號有讀寫權限。",
  diskFull: "寫入 {path} 時磁碟已滿或寫入失敗。請清出空間後再試一次。",
  unknownLayout: "{path} 不是這個版本認得的 Hermes 對話資料庫：缺少 {missing}。請更新 hermes-fix。",
  noDriver: "SQLite 驅動程式無法在 Node {version} 上載入。請重新安裝 hermes-fix。",
};
