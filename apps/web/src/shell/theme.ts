import { type CSSVariablesResolver, createTheme, type MantineColorsTuple } from "@mantine/core";

function palette(shades: string): MantineColorsTuple {
  const at = (index: number) => `#${shades.slice(index * 7, index * 7 + 6)}`;
  return [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9)];
}

const overlayProps = { backgroundOpacity: 0.5 };
const closeButtonProps = { "aria-label": "Close" };
const dialog = {
  defaultProps: { overlayProps, closeButtonProps, padding: "lg" },
  styles: {
    // In the dark, a shadow does not set a dialog apart from the page.
    content: { boxShadow: "0 0 0 1px var(--surface-selected), var(--mantine-shadow-xl)" },
    title: { fontWeight: 600, fontSize: "1rem", lineHeight: 1.35, overflowWrap: "anywhere" },
  },
};

/** Shade 7 holds white text, and shade 9 reads on shade 1, both at 4.5:1 or better. */
export const theme = createTheme({
  primaryColor: "brand",
  primaryShade: 7,
  black: "#1b1c22",
  colors: {
    brand: palette("f4f5ff eaebfd d6d8fb bcbff8 a3a7f5 8286ee 666ae4 4f52d9 4143bd 34369a"),
    gray: palette("f8f8fa f0f0f4 e6e6eb dadae1 c4c5ce 9c9daa 737482 5d5e6b 3f404a 292a32"),
    dark: palette("e6e6eb c4c5ce a2a3b0 8f909d 3a3b45 2c2d35 222329 18191e 131418 0d0e11"),
    green: palette("f0faf4 dff4e7 bce8cd 92d9ae 62c88b 38ae69 238f51 197a43 166538 14532f"),
    yellow: palette("fffaeb fdf1d0 fae2a1 f7d070 f0b93f d99a1a b57a0c 94600a 7a4e0c 633f0e"),
    red: palette("fff5f4 fde7e5 facdc9 f7aca6 f38a82 e8635a d9443b c42f27 a5261f 86211c"),
  },
  fontFamily: 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif',
  headings: {
    fontWeight: "600",
    sizes: {
      h1: { fontSize: "1.25rem", lineHeight: "1.4" },
      h2: { fontSize: "1.125rem", lineHeight: "1.4" },
      h3: { fontSize: "0.9375rem", lineHeight: "1.4" },
    },
  },
  fontWeights: { medium: "500" },
  fontSizes: { xs: "0.78125rem" },
  defaultRadius: "md",
  cursorType: "pointer",
  respectReducedMotion: true,
  components: {
    Alert: { defaultProps: { p: "sm" }, styles: { body: { minWidth: 0 } } },
    Badge: {
      defaultProps: { variant: "light", radius: "sm" },
      styles: { root: { textTransform: "none", fontWeight: 500, letterSpacing: 0, flex: "none" } },
    },

    Combobox: { defaultProps: { shadow: "md" } },
    Drawer: dialog,
    EmptyState: {
      styles: { root: { "--empty-state-indicator-size": "1.75rem" }, actions: { marginTop: 8 } },
    },
    Menu: { defaultProps: { shadow: "md", position: "bottom-end" } },
    Modal: dialog,
    Paper: { styles: { root: { "--paper-border-color": "var(--line)" } } },
    SegmentedControl: { styles: { label: { paddingInline: "0.625rem" } } },
    Tabs: { styles: { root: { "--tab-border-color": "var(--line)" }, tab: { fontWeight: 500 } } },
    Text: { defaultProps: { size: "sm" } },
  },
});

/** Mantine's own secondary text, placeholders and errors fall short of AA contrast. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    "--mantine-color-dimmed": "var(--mantine-color-gray-7)",
    "--mantine-color-placeholder": "var(--mantine-color-gray-6)",
    "--mantine-color-error": "var(--mantine-color-red-7)",
    "--surface": "var(--mantine-color-gray-0)",
    "--surface-selected": "var(--mantine-color-gray-2)",
    "--line": "var(--mantine-color-gray-2)",
  },
  dark: {
    "--mantine-color-error": "var(--mantine-color-red-4)",
    // Mantine's are nearly white, so a quiet button would look like plain text.
    "--mantine-color-brand-light-color": "var(--mantine-color-brand-3)",
    "--mantine-color-green-light-color": "var(--mantine-color-green-3)",
    "--mantine-color-yellow-light-color": "var(--mantine-color-yellow-3)",
    "--mantine-color-red-light-color": "var(--mantine-color-red-3)",
    "--mantine-color-green-light": "#1a3024",
    "--mantine-color-red-light": "#38211f",
    "--mantine-color-yellow-light": "#332a18",
    "--mantine-color-brand-light": "#282a52",
    "--mantine-color-gray-light": "var(--mantine-color-dark-5)",
    "--surface": "var(--mantine-color-dark-8)",
    "--surface-selected": "var(--mantine-color-dark-5)",
    "--line": "var(--mantine-color-dark-5)",
  },
});
