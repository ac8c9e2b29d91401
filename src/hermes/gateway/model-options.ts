import { asText, objectsIn } from "../../system/json.ts";
import { providerId } from "../config/providers.ts";
import type { RpcClient } from "./rpc.ts";

const secondsToList = 45;

/** The models that Hermes' own picker shows for a provider. `isCurrent`: it is the one that serves the main model. */
export async function listedModels(rpc: RpcClient, provider: string | null, isCurrent: boolean): Promise<string[]> {
  const rows = objectsIn((await rpc.call("model.options", {}, secondsToList)).providers);
  const row =
    rows.find(({ is_current }) => isCurrent && is_current) ??
    rows.find(({ slug }) => provider !== null && providerId(String(slug)) === providerId(provider));
  return [row?.models].flat().flatMap((id) => asText(id) ?? []);
}
