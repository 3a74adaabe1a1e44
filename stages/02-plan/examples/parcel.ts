import { z } from "zod";

const itemSchema = z.object({
  kind: z.enum(["book", "glass"]),
  name: z.string().min(1),
});

const parcelSchema = z.object({
  items: z.array(itemSchema).min(1).max(5),
  fragile: z.boolean(),
});

type Parcel = z.infer<typeof parcelSchema>;

export function checkParcel(raw: unknown): Parcel {
  const parcel = parcelSchema.parse(raw);
  const hasGlass = parcel.items.some((item) => item.kind === "glass");
  if (parcel.fragile !== hasGlass) {
    throw new Error("Fragile means glass, and only glass.");
  }
  return parcel;
}

checkParcel({ items: [], fragile: false });
// Zod throws: too few items.

const vase = { kind: "glass", name: "Vase" };
checkParcel({ items: [vase], fragile: false });
// Zod is content. The invariant throws.
