base:
  shop/models.py: |
    from django.db import models


    class Customer(models.Model):
        name = models.CharField(max_length=200)

        @property
        def balance(self):
            return self.entry_set.aggregate(total=models.Sum("cents"))["total"] or 0


    class Entry(models.Model):
        customer = models.ForeignKey(Customer, on_delete=models.CASCADE)
        cents = models.IntegerField()
  shop/views.py: |
    from django.contrib.admin.views.decorators import staff_member_required
    from django.http import JsonResponse

    from shop.models import Customer


    @staff_member_required
    def customers(request):
        rows = [{"name": customer.name} for customer in Customer.objects.order_by("name")[:2000]]
        return JsonResponse({"customers": rows})
head:
  shop/views.py: |
    from django.contrib.admin.views.decorators import staff_member_required
    from django.http import JsonResponse

    from shop.models import Customer


    @staff_member_required
    def customers(request):
        rows = [
            {"name": customer.name, "balance": customer.balance}
            for customer in Customer.objects.order_by("name")[:2000]
        ]
        return JsonResponse({"customers": rows})
known:
  - path: shop/views.py
    line: 10
    category: performance
    text: balance is a property that runs a query, so the list makes up to 2,000 extra queries a request.
