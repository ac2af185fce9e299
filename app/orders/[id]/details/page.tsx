import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CorrectionForm } from "@/components/checkout/correction-form";
import { orderPath } from "@/lib/orders/order";
import { openCorrection, pageContext } from "@/lib/orders/order-view";
import { services } from "@/lib/services/registry";
import { type OrderPageProps, visitAsBuyer } from "../../open-order";
import { asToken, PERSONAL_PAGE } from "../../personal";

export const metadata = PERSONAL_PAGE;

export default async function OrderDetailsPage(props: OrderPageProps): Promise<ReactNode> {
  const { order, query, key } = await visitAsBuyer(props);
  const parcel = typeof query.parcel === "string" ? query.parcel : undefined;
  const view = await openCorrection(services(), order, { draft: asToken(query.draft), parcel });
  if (!view) redirect(`${orderPath(order)}?trouble=locked&key=${key}`);
  const page = pageContext(await services().storefront(), order);
  return (
    <CorrectionForm view={view} page={page} path={orderPath(order)} buyerKey={key} cameLate={Boolean(query.placed)} />
  );
}
