export interface Finding {
  status: "ok" | "warning" | "problem";
  /** Never holds the value of a setting. */
  text: string;
}

export const ok = (text: string): Finding => ({ status: "ok", text });
export const warning = (text: string): Finding => ({ status: "warning", text });
export const problem = (text: string): Finding => ({ status: "problem", text });
