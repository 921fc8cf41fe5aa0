import { sliding } from "../books.js";

export const FRAME = 1000 / 60;

export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

export const shuffle = (width, ...words) => String(sliding("shuffle", "--width", width, "--seed", "3", ...words)).trim();
