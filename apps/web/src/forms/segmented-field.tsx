import { Input, SegmentedControl, type SegmentedControlProps } from "@mantine/core";

type Props<Value extends string> = SegmentedControlProps<Value> & { label: string };

export function SegmentedField<Value extends string>({ label, ...control }: Props<Value>) {
  return (
    <Input.Wrapper label={label} labelElement="div">
      <SegmentedControl fullWidth mt={4} aria-label={label} {...control} />
    </Input.Wrapper>
  );
}
