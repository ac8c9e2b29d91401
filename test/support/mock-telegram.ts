import { once } from "node:events";
import { createServer } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const telegramToken = "123456789:AAH-made-up-token-for-the-tests-0123";
export const telegramUser = { id: 4242, is_bot: false, first_name: "Mei" };
export const privateChat = { id: telegramUser.id, type: "private", first_name: telegramUser.first_name };
export const groupChat = { id: -100777, type: "group", title: "讀書會" };

/** Refusals as the Bot API words them, for `telegram.faults[method]`. */
export const telegramFaults = {
  conflict: {
    error_code: 409,
    description: "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running",
  },
  blocked: { error_code: 403, description: "Forbidden: bot was blocked by the user" },
  outage: { error_code: 502, description: "Bad Gateway" },
};

const bot = { id: 123456789, is_bot: true, first_name: "Hermes", username: "hermes_test_bot" };
const acknowledged = [
  ...["deleteWebhook", "setMyCommands", "deleteMyCommands", "setMyShortDescription", "sendChatAction"],
  ...["setMessageReaction", "deleteMessage"],
];
const badRequest = (reason) => ({ error_code: 400, description: `Bad Request: ${reason}` });

/**
 * The Bot API on loopback. It refuses a wrong token, an unknown chat, and an empty or over-long text. Any method that
 * it does not know gets a 404 and is listed in `unknownMethods`. `sent` holds what the Bot has posted.
 */
export async function mockTelegram() {
  const chats = new Map([[String(privateChat.id), privateChat]]);
  let updates = [];
  let lastId = 0;
  const message = (chat, from, text) => ({
    message_id: ++lastId,
    date: Math.floor(Date.now() / 1000),
    chat,
    from,
    text,
  });
  const telegram = {
    token: telegramToken,
    faults: {},
    sent: [],
    unknownMethods: [],
    polls: 0,
    /** The user writes to the Bot. */
    write(text, chat = privateChat, from = telegramUser) {
      chats.set(String(chat.id), chat);
      const written = message(chat, from, text);
      const command = /^\/\w+/.exec(text)?.[0];
      if (command) written.entities = [{ type: "bot_command", offset: 0, length: command.length }];
      updates.push({ update_id: written.message_id, message: written });
    },
  };
  const methods = {
    ...Object.fromEntries(acknowledged.map((name) => [name, () => ({ result: true })])),
    getMe: () => ({ result: bot }),
    getChat: ({ chat_id }) => (chats.has(chat_id) ? { result: chats.get(chat_id) } : badRequest("chat not found")),
    getWebhookInfo: () => ({
      result: { url: "", has_custom_certificate: false, pending_update_count: updates.length },
    }),
    async getUpdates({ offset = 0 }) {
      updates = updates.filter(({ update_id }) => update_id >= Number(offset));
      if (updates.length === 0) await sleep(250);
      telegram.polls++;
      return { result: updates };
    },
    sendMessage({ chat_id, text }) {
      if (!chats.has(chat_id)) return badRequest("chat not found");
      if (!text || text.length > 4096) return badRequest(text ? "message is too long" : "message text is empty");
      telegram.sent.push(message(chats.get(chat_id), bot, text));
      return { result: telegram.sent.at(-1) };
    },
    editMessageText({ message_id, text }) {
      const result = telegram.sent.find((each) => each.message_id === Number(message_id));
      return result ? { result: Object.assign(result, { text }) } : badRequest("message to edit not found");
    },
  };
  const answer = (token, method, fields) => {
    if (token !== telegram.token) return { error_code: 401, description: "Unauthorized" };
    if (Object.hasOwn(methods, method)) return telegram.faults[method] ?? methods[method](fields);
    telegram.unknownMethods.push(method);
    return { error_code: 404, description: "Not Found" };
  };
  const server = createServer(async (request, response) => {
    const [, token, method] = /^\/bot([^/]+)\/(\w+)$/.exec(decodeURIComponent(request.url)) ?? [];
    const body = await bodyOf(request).catch(() => "");
    const fields = Object.fromEntries(new URLSearchParams(body));
    if (fields.parse_mode === "MarkdownV2") fields.text = fields.text?.replace(/\\(.)/g, "$1");
    const reply = await answer(token, method, fields);
    response.writeHead(reply.error_code ?? 200, { "content-type": "application/json" });
    response.end(JSON.stringify({ ok: !reply.error_code, ...reply }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(telegram, {
    url: `http://127.0.0.1:${server.address().port}/bot`,
    close: () => server.close().closeAllConnections(),
  });
}
