const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const IDEOGRAPHS = /[\u3005\u3040-\u30ff\u3400-\u9fff]/;
const ASCII = /^[\0-\x7f]*$/;
const LIGATURES: Record<string, string> = { œ: "oe", æ: "ae", ß: "ss", ø: "o" };

/** One spelling for each character: "ﾎﾞｰﾄﾞ ５０" is "ボード 50", and there are no capitals or curly apostrophes. */
export function normalise(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return text
    .replace(/[™®©]/g, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’ʼ`]/g, "'");
}

/** The normalised words of a text. Japanese has no spaces, so a run of it stays in one piece. */
export function words(text: string): string[] {
  return normalise(text).match(WORD) ?? [];
}

export function isJapanese(text: string): boolean {
  return IDEOGRAPHS.test(text);
}

/** Latin letters lose their marks, and any letter its diaeresis. Other marks matter: ボ is not ホ. */
export function stripAccents(word: string): string {
  if (ASCII.test(word)) return word;
  return word
    .replace(/[œæßø]/g, (letter) => LIGATURES[letter] ?? letter)
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+|\u0308/gu, "")
    .normalize("NFC");
}
