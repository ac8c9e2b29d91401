import type { Translation } from "../wording.ts";

export const desktopText: Translation<"desktopText"> = {
  running: "Hermes Desktop 或其他程序正在使用 {path}。请完全退出 Desktop（只关闭窗口可能不够），然后重试。",
  noStorage: "在 {path} 找不到 Desktop 的存储数据。请用 --desktop-data 指定 Desktop 的数据文件夹。",
  sqliteStorage: "Desktop 把数据存放在 SQLite 文件 {path} 中，此版本无法读取或修改。请更新 hermes-fix。",
  unreadable: "无法读取 Desktop 位于 {path} 的存储数据（{detail}）。请保留该文件夹，打开 Desktop 再退出，然后重试。",
  noDriver:
    "hermes-fix 用于读取 Desktop 存储数据的组件无法在这台电脑（{system}）上运行。请安装 x64 版的 Node，再重新安装 hermes-fix。",
  folderTooLarge: "{path} 超过 {megabytes} MB 的上限。请确认 --desktop-data 指向 Hermes Desktop 的文件夹。",
  roomsDamaged: "{path} 中的群聊列表已损坏。请保留该文件夹；如有备份，请从备份恢复。",
  roomsTooComplex:
    "{path} 中的群聊列表超过 {megabytes} MB、{depth} 层嵌套或 {items} 个条目的上限。请确认这是 Hermes Desktop 的文件夹。",
  roomGone: "Desktop 中已经没有群聊“{room}”，因此无法放回它的条目。如果你改过名称，请先改回原名再试。",
  readbackDiffers:
    "Desktop 位于 {path} 的存储数据，读回的内容与写入的不一致。请先不要打开 Desktop，并运行 `hermes-fix rollback`。",
  copyDiffers: "位于 {path} 的 Desktop 存储数据副本与来源不一致。请检查磁盘后重试。",
};
