interface Provider {
  /** Names in .env; the first found wins. */
  keys?: string[];
  aliases?: string[];
  /** Its name in models.dev's catalogue, where that differs. Null where the API's prices and windows do not apply. */
  catalogue?: string | null;
}

const providers: Record<string, Provider> = {
  openrouter: { keys: ["OPENROUTER_API_KEY"] },
  anthropic: {
    keys: ["ANTHROPIC_API_KEY", "ANTHROPIC_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"],
    aliases: ["claude", "claude-code"],
  },
  "openai-api": { keys: ["OPENAI_API_KEY"], aliases: ["openai"], catalogue: "openai" },
  "openai-codex": { aliases: ["codex"], catalogue: null },
  gemini: {
    keys: ["GOOGLE_API_KEY", "GEMINI_API_KEY"],
    aliases: ["google", "google-gemini", "google-ai-studio"],
    catalogue: "google",
  },
  deepseek: { keys: ["DEEPSEEK_API_KEY"] },
  xai: { keys: ["XAI_API_KEY"], aliases: ["grok", "x-ai", "x.ai"] },
  "xai-oauth": { aliases: ["grok-oauth"], catalogue: null },
  zai: { keys: ["GLM_API_KEY", "ZAI_API_KEY", "Z_AI_API_KEY"], aliases: ["glm", "zhipu", "z-ai", "z.ai"] },
  "kimi-coding": {
    keys: ["KIMI_API_KEY", "KIMI_CODING_API_KEY"],
    aliases: ["kimi", "moonshot", "kimi-for-coding"],
    catalogue: "kimi-for-coding",
  },
  "kimi-coding-cn": { keys: ["KIMI_CN_API_KEY"], aliases: ["kimi-cn", "moonshot-cn"], catalogue: "kimi-for-coding" },
  minimax: { keys: ["MINIMAX_API_KEY"] },
  "minimax-cn": { keys: ["MINIMAX_CN_API_KEY"], aliases: ["minimax-china", "minimax_cn"] },
  "minimax-oauth": { catalogue: null },
  alibaba: { keys: ["DASHSCOPE_API_KEY"], aliases: ["dashscope", "aliyun", "qwen"] },
  "qwen-oauth": { aliases: ["qwen-portal", "qwen-cli"], catalogue: null },
  nvidia: { keys: ["NVIDIA_API_KEY"], aliases: ["nim"] },
  huggingface: { keys: ["HF_TOKEN"], aliases: ["hf", "hugging-face"] },
  "opencode-zen": { keys: ["OPENCODE_ZEN_API_KEY"], aliases: ["opencode", "zen"], catalogue: "opencode" },
  "opencode-go": { keys: ["OPENCODE_GO_API_KEY"], aliases: ["go"] },
  "opencode-free": { catalogue: "opencode" },
  kilocode: { keys: ["KILOCODE_API_KEY"], aliases: ["kilo", "kilo-code"], catalogue: "kilo" },
  "ollama-cloud": { keys: ["OLLAMA_API_KEY"] },
  xiaomi: { keys: ["XIAOMI_API_KEY"], aliases: ["mimo"] },
  copilot: {
    keys: ["COPILOT_GITHUB_TOKEN", "GH_TOKEN", "GITHUB_TOKEN"],
    aliases: ["github", "github-copilot"],
    catalogue: "github-copilot",
  },
  bedrock: { aliases: ["aws", "aws-bedrock", "amazon-bedrock"], catalogue: "amazon-bedrock" },
  nous: {},
};

const ids = new Map(
  Object.entries(providers).flatMap(([id, { aliases = [] }]) => [id, ...aliases].map((name) => [name, id] as const)),
);

/** Hermes' own id for a provider that it ships. Null for a custom endpoint, or one that we do not know. */
export function builtInProvider(name: string | null | undefined): string | null {
  return ids.get(name?.trim().toLowerCase() ?? "") ?? null;
}

export function keyNames(name: string | null): string[] {
  return providers[builtInProvider(name) ?? ""]?.keys ?? [];
}

export function catalogueName(name: string | null): string | null {
  const id = builtInProvider(name);
  const catalogue = providers[id ?? ""]?.catalogue;
  return catalogue === undefined ? id : catalogue;
}

/** One name for all the ways to write a provider. */
export const providerId = (name: string): string => builtInProvider(name) ?? endpointName(name);

/** Hermes' own stand-in for a key. A fallback or summariser with none at all would be sent OPENAI_API_KEY. */
export const noKey = "no-key-required";

/** `My Lab`, `my-lab` and `custom:my-lab` are one endpoint. */
export function endpointName(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/^custom:/, "")
    .replaceAll(" ", "-");
}
