import { Badge } from "@mantine/core";
import type { Risk } from "@toolbay/contract";
import { riskLabels } from "./risk-labels.ts";

const colors: Record<Risk, string> = { read: "gray", write: "brand", destructive: "red" };

export function RiskBadge({ risk }: { risk: Risk }) {
  return <Badge color={colors[risk]}>{riskLabels[risk]}</Badge>;
}
