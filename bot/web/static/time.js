// Times in a recording, as people write them.

export const TIME_PATTERN = String.raw`\s*(\d+:){0,2}\d+([.,]\d+)?\s*`;

// 12:34.5, or 102:34.5: a game's minutes run on past the hour.
export function timeText(seconds, decimals = 0) {
  const rounded = decimals ? Number(seconds.toFixed(decimals)) : Math.floor(seconds);
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, "0")}`;
}

export const secondsIn = (text) =>
  text
    .replace(",", ".")
    .split(":")
    .reduce((sum, part) => 60 * sum + Number(part), 0);

export const within = (value, least, most) => Math.min(Math.max(value, least), most);
