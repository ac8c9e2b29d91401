export interface Seeded {
  messages: { role: string; content: string }[];
  facts: string[];
}

const wordings = {
  en: {
    facts: [
      "The book is called Magpies of Tamsui.",
      "Never email the client without my approval.",
      "We charge 4,200 a copy.",
      "The printer wants it by 14 March.",
      "The cover is teal, with no photograph.",
      "Correction: we charge 3,900 a copy.",
      "Mei-ling signs off each chapter.",
      "The binder allows 212 pages at most.",
      "Use metric units throughout.",
      "The launch moves to Hall B.",
    ],
    request: (turn: number): string => `Draft section ${turn}, please.`,
    prose: (turn: number): string => `Section ${turn} follows the river and lists the birds seen along it. `,
    proseRepeats: 110,
  },
  zh: {
    facts: [
      "書名是《淡水的喜鵲》。",
      "沒有我同意，不要寄信給客戶。",
      "每本賣四千二百元。",
      "印刷廠三月十四日收件。",
      "封面用藍綠色，不放照片。",
      "更正：每本賣三千九百元。",
      "每一章由美玲簽核。",
      "裝訂最多二百一十二頁。",
      "全書使用公制單位。",
      "發表會移到乙廳。",
    ],
    request: (turn: number): string => `請起草第 ${turn} 節。`,
    prose: (turn: number): string => `第 ${turn} 節沿著河岸前進，記下沿途看見的鳥類。`,
    proseRepeats: 90,
  },
};

const turns = 80;
const factTurns = [0, 0, 1, 6, 20, 33, 41, 55, 70, 78];
const pastedTurns = [20, 55];

/** Ten facts from the first turn to the last, two of them in the middle of a long paste. */
export function plantedConversation(language: keyof typeof wordings, wrap: (text: string) => string): Seeded {
  const { facts, request, prose, proseRepeats } = wordings[language];
  const messages = Array.from({ length: turns }, (_, turn) => {
    const padding = pastedTurns.includes(turn) ? prose(turn).repeat(proseRepeats / 2) : "";
    const stated = facts.filter((_fact, index) => factTurns[index] === turn).join(" ");
    return [
      { role: "user", content: wrap(`${padding}${stated} ${padding}${request(turn)}`) },
      { role: "assistant", content: prose(turn).repeat(proseRepeats) },
    ];
  });
  return { messages: messages.flat(), facts };
}
