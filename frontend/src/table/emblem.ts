const SAME_AS: Record<string, string> = { britain: "uk", russia: "ussr" };

/** The id under which a power has its roundel and colour. A World at War calls two of them otherwise. */
export const emblem = (power: string) => SAME_AS[power] ?? power;
