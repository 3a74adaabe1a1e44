/** What an owner can order. Prices are whole euro cents, and live only here. */
export const SERVICES = {
  "boiler-service": { name: "Boiler service", priceCents: 14_900 },
  "lock-change": { name: "Lock change", priceCents: 9_500 },
  "window-cleaning": { name: "Window cleaning", priceCents: 6_000 },
} as const;

export type ServiceId = keyof typeof SERVICES;

export const SERVICE_IDS = Object.keys(SERVICES) as ServiceId[];
