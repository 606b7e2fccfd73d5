// Widgets as the parts of a panel.

export type { PanelItemPose } from "./_input/pose.ts";
export type { AnyWidget, PanelItem, PanelItemOptions, Widget } from "./_tree/types.ts";
