const anyOf = (...phrases: string[]): RegExp => new RegExp(phrases.join("|"));

/** How providers word each kind of fault. Give them lower-case text, with underscores as spaces so that error codes match too. */
export const wordings = {
  overflow: anyOf(
    "context[ -]?(?:length|window|size|limit|overflow)|maximum context|context (?:is )?(?:too (?:long|large)|full)|exceeds? (?:the )?(?:\\w+ ){0,3}context\\b",
    "(?:prompt|input|request|payload|messages?|conversation|entity|body)(?: \\w+){0,2} too (?:long|large|big)|too many (?:input |total )?(?:tokens|text bytes)",
    "(?:prompt|input|total|message)(?: \\w+)? (?:tokens?|length|size)[^.]{0,60}(?:exceed|longer than|greater than|must be <|should be)|exceed\\w* (?:the )?(?:model'?s? |max\\w* |allowed )+(?:\\w+ ){0,2}(?:token|length)",
    "context(?: \\w+){0,2} overflow|max(?:imum)? (?:length|tokens? limit) exceeded|max(?:imum)? (?:model|prompt|input|seq(?:uence)?) len|\\bn ctx\\b|reduce the length|range of input length|inputs. tokens \\+|tokens in request more than",
    "(?:prompt|input|request|conversation|history|messages)\\b[^.]{0,60}(?:tokens|characters)\\b[^.]{0,30}(?:exceed|(?:over|above|beyond) the|more than)|(?:conversation|history|transcript|request)(?: \\w+)? exceeds? (?:the )?(?:max|limit|size)|(?:not|n't|cannot) fit in",
    "(?:[对對会會][话話]|[历歷]史)[^。]{0,6}[过過太][长長]|超[过過出][^。]{0,8}最大 ?token",
    "上下文[^。]{0,12}(?:超|[过過太][长長])|(?:超[过過出])[^。]{0,16}(?:上下文|[长長]度)|(?:prompt|输入|輸入|消息|訊息|文本|内容|內容|tokens?) ?[^。]{0,8}(?:超[长長]|[过過太][长長]|[长長]度超|[数數]量?超)",
  ),
  /** A unified gateway's own refusal: a session keeps to the key that it began with. Only the code is never translated. */
  keyChanged: anyOf("launch credentials unavailable|api key it was started with"),
  outputCap: anyOf("max(?:imum)? (?:new |completion |output )?tokens|maxoutputtokens|output-cap|最大[输輸]出"),
  /** An error that names the output cap is an overflow only if it speaks of the input too. */
  input: anyOf("context|prompt|input|messages?\\b(?!['\"]:)|total|上下文|[输輸]入"),
  /** Money is named outright, whatever status or rate-limit code comes with it. */
  unpaid: anyOf(
    "insufficient (?:\\w+ )?(?:balance|credits?|funds)|spend(?:ing)? (?:limit|cap)|billing not active|(?:organi[sz]ation|project) usage limit|余额不足|餘額不足|欠[费費]",
  ),
  /** The account is out of money or allowance. */
  billing: anyOf(
    "insufficient ?(?:\\w+ )?(?:quota|balance|credits?|funds)|(?:balance|credits?|funds)(?: \\w+){0,3} (?:too low|insufficient|exhausted|depleted|not enough|run out)",
    "(?:out of|no|not enough|more|any|purchase|used all(?: \\w+)?) (?:\\w+ )?(?:credits?|funds|balance)|positive balance|payment (?:required|method)|billing|arrear|overdue|good standing|recharge|top[ -]?up",
    "(?:spend(?:ing)?|key|budget|credit|monthly(?: \\w+)?) (?:limit|cap|quota)|budget (?:has been )?exceeded|current quota|free (?:tier|allocated|trial)[^.]{0,40}(?:exhausted|exceeded|expired|ended)|(?:subscription|plan)[^.]{0,20}expired|out of extra usage|specified api usage limits",
    "(?:add|buy) (?:\\w+ )?(?:funds|credits?)|wallet|trial (?:\\w+ ){0,2}(?:ended|expired|over)|(?:no active|requires? an?(?: \\w+)?|renew your) subscription|monthly allowance",
    "(?:余额|餘額|额度|額度|配额|配額|点数|點數)[^。]{0,8}(?:不足|用[完尽盡]|耗[尽盡])|欠[费費]|充值|[储儲]值|[资資]源包|套餐[^。]{0,6}(?:到期|[过過]期)",
  ),
  quota: anyOf("quota|credits?\\b|额度|額度|配额|配額"),
  /** The limit lifts by itself. */
  passing: anyOf(
    "(?:try again|retry|resets?|refresh(?:es|ed)?) (?:in|after|at|later|shortly)|will (?:be )?(?:reset|refresh)|retry ?delay|per[ -]?(?:second|min|hour|day)|\\b[rt]p[mds]\\b|hourly|daily|\\d[ -]hour",
    "稍[后後]|重置|每(?:秒|分|小[时時]|[日天])|[当今當]日",
  ),
  rate: anyOf(
    "rate[ -]?limit|too many (?:concurrent )?requests|throttl|resource ?(?:has been )?exhausted|concurren|(?:currently|being) limited|slow down|allocated quota|limit requests|tokens per min",
    "限流|限速|速率|[频頻][率繁]|[并並併][发發]|[请請]求[^。]{0,4}[过過太][多快]",
  ),
  auth: anyOf(
    "authenticat|unauthori[sz]ed|(?:invalid|incorrect|missing|wrong|bad|expired|revoked|no)[ -]?(?:x-)?(?:api[ -]?key|access token|bearer|auth\\w*|credentials?|grant)|invalid token\\b|primary auth",
    "(?:api[ -]?key|token|credentials?)(?: \\w+){0,2} (?:not valid|invalid|incorrect|expired|revoked|disabled|leaked|deactivated)|(?:account|organi[sz]ation)(?: \\w+){0,2} (?:disabled|deactivated|suspended|banned)",
    "api[ -]?key(?: \\w+){0,2} (?:blocked|deleted|rejected|missing|not found)|refresh token|(?:log|sign)[ -]?in again|not (?:logged|signed) in",
    "(?:令牌|密[钥鑰]|金鑰|api ?key|token)[^。]{0,8}(?:[禁停]用|[无無]效|[过過]期|[错錯][误誤]|不正[确確]|非法)|[无無]效的 ?(?:令牌|密[钥鑰]|金鑰|api)|(?:身份[验驗][证證]|[鉴鑑][权權]|[认認][证證])失[败敗]|未授[权權]",
  ),
  model: anyOf(
    "model\\b.{0,100}?(?:not found|(?:does )?not exist|doesn't exist|(?:is|was|been|are) (?:deprecated|decommissioned|retired|removed|discontinued|disabled|sunset|shut down)|no longer|not (?:loaded|served|deployed|activated)|not enabled for your|(?:is )?(?:unavailable|not available))",
    "model:? (?:\\S+ )?(?:is )?not supported|(?:unknown|invalid|unsupported|not a valid|no such|not found the|(?:not|unable to) find(?: the)?) model|no (?:endpoints|allowed providers|available channel|models? loaded)|access to (?:the |this )?model|is no longer free|supported (?:api )?model names|deploymentnotfound|model\\.?accessdenied",
    "has no provider|requires more system memory|failed to load model|does not support tools|(?:location|region|country)[^.]{0,30}not supported|unsupported country|end of life",
    "模型[^。]{0,40}(?:不存在|下[线線架]|不可用|未[开開]通|[无無][权權])|[无無][权權][^。]{0,30}模型|[无無]可用渠道|(?:不支持|不支援|未知|找不到|未找到|[无無]效)的?模型",
  ),
  /** Something in the stored messages, which every later turn sends again. */
  history: anyOf(
    "\\b(?:messages|contents|input)(?:\\.\\d|\\[\\d| ?参数| ?參數)|\\bmessages', \\d|\\bmessage #?\\d|(?:message|content|block|part)[^.]{0,30}at (?:position|index)|conversation history|tool[ -]?(?:call|use|result)s?\\b(?! failed)|function (?:call|response)|roles? (?:must|should|'|\")|(?:last|first|unexpected) role|alternat|(?:assistant|user|tool) messages?",
    "(?:content|text|parts)[^.]{0,40}(?:empty|null|whitespace)|empty (?:content|text|message)|thinking|thought signature|reasoning content|encrypted content|item with id|(?:process|invalid|decode) (?:\\w+ )?image|image url|surrogate",
    "content (?:exists risk|filter|policy|management)|inappropriate content|data ?inspection|flagged|high risk|敏感|消息[^。]{0,12}(?:[为為]空|格式|非法)|角色",
  ),
  /** Hermes' own refusals, made before any request. */
  notSetUp: anyOf("no (?:llm|inference) provider|missing config|below the minimum|runtime context too small"),
  setting: anyOf(
    "(?:unsupported|unknown|unrecognized) (?:request )?(?:parameter|argument|value)|temperature|top p\\b|reasoning[ .]effort|invalid schema for function|\\btools(?:\\.|\\[)\\d|enable-auto-tool-choice",
    // The first message is the system prompt, which a new session sends too.
    "messages\\[0\\]\\.role|(?:system|developer) (?:role|messages?|instructions?) (?:is |are )?not (?:supported|enabled|allowed)|enable thinking|budget tokens|tool choice",
    "(?:thinking|reasoning|tool[ -]?(?:use|call(?:s|ing)?)|function call(?:s|ing)?)\\W{0,2}(?: mode)? (?:is |are )?not (?:supported|enabled|available)|not support \\W?(?:thinking|reasoning|tool|function)",
  ),
  outage: anyOf(
    "overload|at capacity|server ?error|internal error|bad gateway|service (?:is )?unavailable|temporar|timed? ?out|deadline exceeded|connection|network|disconnect|reset by peer|unreachable|getaddrinfo|name resolution|\\bssl\\b|certificate",
    "\\bstale\\b|\\bstall|stream produced no|incomplete|invalid (?:api )?response|loading model|no healthy upstream|upstream (?:\\w+ )?(?:error|fail)|(?:server|service|system|engine|model)s? (?:\\w+ ){0,2}busy|high demand|tool use failed|stream (?:closed|ended|error|interrupted)|socket hang|\\be(?:conn|host|timedout)|remoteprotocol|readerror",
    "繁忙|超[时時]|逾時|[过過][载載]|[内內]部[错錯][误誤]|服[务務][^。]{0,4}(?:[异異]常|不可用)|[网網][络路絡]|[负負][载載]",
  ),
  firewall: anyOf("cloudflare|<html|<!doctype|just a moment|attention required"),
};
