import com.example.shop.Shop;
import dev.nts.ScriptException;

/** Calls the library that basket.ts is compiled to. */
final class Customer {
    public static void main(String[] arguments) {
        try (Shop shop = new Shop()) {
            Shop.Basket basket = shop.newBasket();
            basket.add(new Shop.Item("tea", 450));
            basket.add(new Shop.Item("cup", 1200));
            try {
                basket.add(new Shop.Item("air", -1));
            } catch (ScriptException refused) {
                System.out.println(refused.getMessage());
            }
            System.out.println(shop.checkOut(basket).join());
        }
    }
}
