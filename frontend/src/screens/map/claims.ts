/**
 * Countries that the nearest marker would shade wrongly, with the territories that share each.
 * A board uses those it has; with none of them, the country is shaded as any other.
 */
export const CLAIMS: Record<string, string[]> = {
  Norway: ["norway", "finland-norway"],
  Finland: ["finland", "finland-norway", "norway"],
  Sweden: ["sweden"],
  Portugal: ["spain"],
};
