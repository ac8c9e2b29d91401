import type { Translation } from "../wording.ts";

export const storeProblemText: Translation<"storeProblemText"> = {
  locked: "{path} 被其他程序锁定。请退出 Hermes 和数据库查看工具后重试。",
  corrupt:
    "{path} 已损坏或不是数据库（{detail}）。请保留该文件，运行 `hermes sessions repair`，或用 `hermes-fix rollback --restore-files` 恢复备份。",
  unreadable: "无法使用 {path}（{detail}）。请确认它存在，且你的账户有读写权限。",
  diskFull: "写入 {path} 时磁盘已满或写入失败。请清理空间后重试。",
  unknownLayout: "{path} 不是此版本能识别的 Hermes 会话数据库：缺少 {missing}。请更新 hermes-fix。",
  noDriver: "SQLite 驱动无法在 Node {version} 上加载。请重新安装 hermes-fix。",
};
