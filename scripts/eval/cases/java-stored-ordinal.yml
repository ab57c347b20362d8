base:
  src/shop/Status.java: |
    package shop;

    public enum Status {
        NEW,
        PAID,
        SHIPPED,
        CANCELLED
    }
  src/shop/OrderRow.java: |
    package shop;

    import java.sql.PreparedStatement;
    import java.sql.ResultSet;
    import java.sql.SQLException;

    final class OrderRow {
        static Status read(ResultSet row) throws SQLException {
            return Status.values()[row.getInt("status")];
        }

        static void write(PreparedStatement statement, Status status) throws SQLException {
            statement.setInt(1, status.ordinal());
        }
    }
head:
  src/shop/Status.java: |
    package shop;

    public enum Status {
        NEW,
        AWAITING_PAYMENT,
        PAID,
        SHIPPED,
        CANCELLED
    }
known:
  - path: src/shop/Status.java
    line: 5
    also: [{ path: src/shop/OrderRow.java, line: 9 }]
    category: defect
    text: Statuses are stored by ordinal, so inserting one in the middle changes the meaning of every stored order.
