const anyOf = (...phrases: string[]): RegExp => new RegExp(phrases.join("|"));

/**
 * Words only name a fault that a failed turn has shown; one that they miss is `request_refused`, with its text.
 * Give them lower-case text, with underscores as spaces so that error codes match too.
 */
export const wordings = {
  overflow: anyOf(
    "context[ -]?(?:length|window|size|limit|overflow)|maximum context|exceeds? (?:the )?(?:\\w+ ){0,3}context\\b",
    "(?:prompt|input|request|payload|messages?|conversation|context)(?: \\w+){0,2} too (?:long|large)|too many (?:\\w+ )?tokens",
    "(?:prompt|input|total)(?: \\w+)? (?:tokens?|length|size)[^.]{0,60}(?:exceed|longer than|should be)|exceed\\w* (?:the )?(?:model'?s? |max\\w* |allowed )+(?:\\w+ ){0,3}(?:token|length)",
    "max(?:imum)? (?:model|prompt|input|seq) len|\\bn ctx\\b|reduce the length|inputs. tokens \\+|tokens\\b[^.]{0,30}(?:over the|more than)",
    "上下文[^。]{0,12}超|超[过過出][^。]{0,16}(?:上下文|[长長]度|token)|[超过過太][长長]|[长長]度超",
  ),
  /** A unified gateway's own refusal: a session keeps to the key that it began with. Only the code is never translated. */
  keyChanged: anyOf("launch credentials unavailable|api key it was started with"),
  outputCap: anyOf("max(?:imum)? ?(?:new|completion|output)? ?tokens|output-cap"),
  /** An error that names the output cap is an overflow only if it speaks of the input too. */
  input: anyOf("context|prompt|input|in request|messages?\\b(?!['\"]:)|total|上下文|[输輸]入"),
  /** A local server's advice to reduce the context is then about its memory. */
  memory: anyOf("(?:out of|system|insufficient|available) memory|memory (?:guard|limit)"),
  /** Money is named outright, whatever status or rate-limit code comes with it. */
  unpaid: anyOf(
    "insufficient ?(?:\\w+ )?(?:balance|credits?|funds)|insufficient quota['\"]|spend(?:ing)?[ -](?:limit|cap)|[余餘][额額]不足|欠[费費]",
  ),
  /** The account is out of money or allowance. */
  billing: anyOf(
    "(?:balance|credits?|funds|free tier|trial|subscription|plan)\\b[^.]{0,30}(?:too low|exhausted|depleted|expired|ended)",
    "(?:out of|no|more|purchase|extra) (?:\\w+ )?(?:credits?|funds|usage)|payment|billing|arrear|good standing|recharge|top[ -]?up",
    "(?:key|budget|credit|monthly(?: \\w+)?) (?:limit|cap|quota)|(?:current|insufficient) quota|api usage limits|requires? an?(?: \\w+)? subscription",
    "[额額]度[^。]{0,8}(?:不足|用[完尽盡]|耗[尽盡])|充值|套餐[^。]{0,6}期",
  ),
  quota: anyOf("quota|credits?\\b|[额額]度|配[额額]"),
  /** The limit lifts by itself. */
  passing: anyOf(
    "(?:try again|retry|resets?|refresh(?:es|ed)?) (?:in|after|at|later)|will (?:be )?(?:reset|refresh)|per[ -]?(?:second|min|hour|day)|hourly|daily|\\d[ -]hour|稍[后後]|重置",
  ),
  rate: anyOf(
    "rate[ -]?limit|too many (?:concurrent )?requests|throttl|resource ?(?:has been )?exhausted|concurren|allocated quota|tokens per min|限流|速率|[频頻][率繁]|[并並併][发發]",
  ),
  auth: anyOf(
    "authenticat|unauthori[sz]ed|(?:invalid|incorrect|missing|bad|expired|no(?: usable)?)[ -](?:x-)?(?:api[ -]?key|access token|bearer|credentials?|grant)|invalid token\\b|auth failed",
    "(?:api[ -]?key|token|credentials?|account|organi[sz]ation)(?: \\w+){0,2} (?:not valid|invalid|expired|revoked|disabled|deactivated|blocked|suspended|leaked)|refresh token|not (?:logged|signed) in",
    "(?:令牌|密[钥鑰]|金鑰|api ?key)[^。]{0,8}(?:[无無]效|[过過]期|[错錯][误誤])|[无無]效的 ?(?:令牌|密[钥鑰]|api)|(?:[验驗认認][证證]|[鉴鑑][权權])失[败敗]",
  ),
  model: anyOf(
    "model\\b.{0,100}?(?:not found|not exist|(?:is|was|been) (?:deprecated|decommissioned|retired|removed|disabled)|no longer|not loaded|unavailable|not available)",
    "model:? (?:\\S+ )?(?:is )?not supported|(?:unknown|invalid|unsupported|not a valid|no such|not find) model|no (?:endpoints|available channel|models? loaded)|access to (?:the |this )?model|supported (?:api )?model names",
    "failed to load model|does not support tools|(?:location|region|country)[^.]{0,30}not supported|模型[^。]{0,40}(?:不存在|下[线線]|不可用)|[无無]可用渠道",
  ),
  /** A stored message, by its number. The first is the system prompt, which a new session sends too. */
  position: anyOf("\\b(?:messages?|contents|input)(?:[.[]|', | #?)[1-9]|at (?:position|index) [1-9]"),
  picture: anyOf(
    "(?:image|media)\\b[^.]{0,40}(?:exceed|too large|decode)|(?:process|invalid|decode) (?:\\w+ )?image|image url",
  ),
  /** Something else in the stored messages, which every later turn sends again. */
  history: anyOf(
    "tool[ -]?(?:call|use|result)s?\\b[^.]{0,40}(?:\\bids?\\b|follow|preced|argument)|function (?:call|response) turn|no tool (?:output|call) found|must alternate",
    "(?:content|text|message)[^.]{0,40}(?:empty|whitespace)|empty (?:content|text|message)|(?:thought|thinking|invalid)\\W+signature|encrypted content",
    "content exists risk|inappropriate content|敏感|messages ?[参參][数數]",
  ),
  field: anyOf(
    "extra inputs|(?:unknown|unrecognized) (?:field|key|parameter)|is unsupported|passed back|reasoning content",
  ),
  reasoning: anyOf("think|reasoning(?! content)|思考|推理"),
  /** Hermes' own refusals, made before any request. */
  notSetUp: anyOf(
    "no (?:llm|inference) provider|unknown provider|missing config|below the minimum|runtime context too small",
  ),
  certificate: anyOf("certificate verify failed|self[ -]signed cert|ssl: wrong version"),
  proxy: anyOf("proxyerror|socksio|scheme for proxy|unsupportedprotocol|invalidurl"),
  setting: anyOf(
    "(?:unsupported|unknown|unrecognized) (?:request )?(?:parameter|argument|value)|temperature|top p\\b|reasoning[ .]effort|invalid schema|\\btools[.[]\\d|tool[ -]choice|enable thinking|budget tokens",
    "messages\\[0\\]\\.role|(?:role|instructions?|thinking|reasoning|calling|tool use) (?:is |are )?(?:not (?:supported|enabled)|mandatory)|not support \\W?(?:thinking|reasoning|tool|function)|cannot be disabled",
  ),
  overloaded: anyOf("overload|(?:at|over) capacity|temporarily unavailable"),
  outage: anyOf(
    "server ?error|internal error|unavailable|temporar|time[d ]*out|deadline|connect|network|protocolerror|readerror|\\bssl\\b|stale\\b|stream\\b|invalid api response|busy|繁忙|超[时時]|[内內]部[错錯]",
  ),
  firewall: anyOf("cloudflare|<html|<!doctype|just a moment"),
};
