import { defineMessages } from "../message.ts";

export const storeText = defineMessages({
  locked: [
    "{path} is locked by another program. Quit Hermes and any database viewer, then try again.",
    "{path} 被其他程式鎖定。請結束 Hermes 與資料庫檢視工具後再試一次。",
    "{path} 被其他程序锁定。请退出 Hermes 和数据库查看工具后重试。",
  ],
  corrupt: [
    "{path} is corrupt or is not a database ({detail}). Keep the file. Run `hermes sessions repair`, or bring back a backup with `hermes-fix rollback --restore-files`.",
    "{path} 已損毀或不是資料庫（{detail}）。請保留這個檔案，執行 `hermes sessions repair`，或用 `hermes-fix rollback --restore-files` 還原備份。",
    "{path} 已损坏或不是数据库（{detail}）。请保留该文件，运行 `hermes sessions repair`，或用 `hermes-fix rollback --restore-files` 恢复备份。",
  ],
  unreadable: [
    "{path} cannot be used ({detail}). Check that it exists and that your user account may read and write it.",
    "無法使用 {path}（{detail}）。請確認它存在，且你的帳號有讀寫權限。",
    "无法使用 {path}（{detail}）。请确认它存在，且你的账户有读写权限。",
  ],
  diskFull: [
    "The disk is full, or failed a write, at {path}. Free some space and try again.",
    "寫入 {path} 時磁碟已滿或寫入失敗。請清出空間後再試一次。",
    "写入 {path} 时磁盘已满或写入失败。请清理空间后重试。",
  ],
  unknownLayout: [
    "{path} is not a Hermes session store that this version understands: it lacks {missing}. Update hermes-fix.",
    "{path} 不是這個版本認得的 Hermes 對話資料庫：缺少 {missing}。請更新 hermes-fix。",
    "{path} 不是此版本能识别的 Hermes 会话数据库：缺少 {missing}。请更新 hermes-fix。",
  ],
  noDriver: [
    "The SQLite driver did not load on Node {version}. Install Node 22 or newer, then install hermes-fix again.",
    "SQLite 驅動程式無法在 Node {version} 上載入。請安裝 Node 22 以上版本，再重新安裝 hermes-fix。",
    "SQLite 驱动无法在 Node {version} 上加载。请安装 Node 22 或更高版本，再重新安装 hermes-fix。",
  ],
});
